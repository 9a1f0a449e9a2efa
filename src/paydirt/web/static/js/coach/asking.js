/** Questions for the solver, which may take a while and may be withdrawn. */

import { RequestError, request } from "../session/api.js";

/** @import { Session } from "../session/session.js" */
/** @typedef {"winnable" | "unwinnable" | "unknown"} Verdict */

const NOTICEABLE_MS = 350;
const POLL_MS = 1000;

export const COMPILING = "The solver is still compiling. That happens once, and play goes on.";

/**
 * Ask about the game on the table. The answer is null once `signal` aborts, which also stops the
 * server's search. Throws a `RequestError`.
 * @param {Session} session @param {string} route @param {object} body @param {AbortSignal} signal
 * @param {(isCompiling: boolean) => void} onWait Called now and then while the answer is slow.
 * @returns {Promise<any>}
 */
export async function ask(session, route, body, signal, onWait) {
  const path = `/api/games/${session.view.id}/${route}`;
  let isWaiting = true;
  let isCompiling = false;
  async function reportWaiting() {
    await pause(NOTICEABLE_MS);
    while (isWaiting && !signal.aborted) {
      onWait(isCompiling);
      await pause(POLL_MS);
      if (isWaiting) isCompiling = await solverIsCompiling();
    }
  }
  reportWaiting();
  try {
    return await untilCompiled(async () => {
      if (session.trouble) throw session.trouble;
      await session.allSent();
      const answer = await request(path, { revision: session.view.revision, ...body }, { signal });
      return signal.aborted ? null : answer;
    });
  } catch (error) {
    if (signal.aborted) return null;
    throw error;
  } finally {
    isWaiting = false;
  }
}

/** A failed request's words for the player. Any other error is thrown on. @param {unknown} error */
export function excuse(error) {
  if (error instanceof RequestError) return error.message;
  throw error;
}

/** @param {number} ms */
export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** On a slow machine the compiler outlasts one request. @param {() => Promise<any>} attempt */
async function untilCompiled(attempt) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      const isUnavailable = error instanceof RequestError && error.status === 503;
      if (!isUnavailable || !(await solverIsCompiling())) throw error;
      await pause(POLL_MS);
    }
  }
}

async function solverIsCompiling() {
  const solver = await request("/api/solver").catch(() => null);
  return solver?.state === "compiling";
}
