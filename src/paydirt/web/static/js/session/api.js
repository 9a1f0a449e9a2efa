/** Requests to the server. */

/** @import { Turn } from "../rules/history.js" */
/** @import { RuleSet, Scoring } from "../rules/position.js" */

/**
 * A game as the server holds it; docs/http.md has every field.
 * @typedef {object} View
 * @property {string} id
 * @property {number} revision
 * @property {string} game
 * @property {number} draw
 * @property {number | "unlimited"} passes
 * @property {Scoring} scoring
 * @property {RuleSet} rules
 * @property {string | null} number
 * @property {string} cards
 * @property {string | null} grade
 * @property {boolean} proven
 * @property {string | null} daily
 * @property {"playing" | "stuck" | "won"} status
 * @property {"unplayed" | "playing" | "won" | "shown" | "lost"} result
 * @property {number | null} score
 * @property {number} elapsed
 * @property {Turn[]} turns
 * @property {Turn[]} undone
 * @property {number} undos
 * @property {number} restarts
 * @property {number} rewinds
 * @property {number} hints
 * @property {boolean} shown
 */

const PATIENCE_MS = 15_000;
const UNREACHABLE = "The server cannot be reached.";

/** A request that failed. The message is for the player. */
export class RequestError extends Error {
  /** @param {string} message @param {number} status 0 when there was no answer. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  /** Whether the same request may well succeed later. */
  get isPassing() {
    return [0, 408, 429].includes(this.status) || this.status >= 500;
  }
}

/**
 * GET, or with a body POST. Throws a `RequestError` unless the answer is a success.
 * @param {string} path @param {object} [body] @param {RequestInit} [options]
 * @returns {Promise<any>}
 */
export async function request(path, body, options) {
  const headers = { "content-type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(path, { signal, ...post, ...options }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && (answer || response.status === 204)) return answer;
  // A success that is not JSON was cut off, or came from something in between.
  const status = response && !response.ok ? response.status : 0;
  throw new RequestError(typeof answer?.detail === "string" ? answer.detail : UNREACHABLE, status);
}
