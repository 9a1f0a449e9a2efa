/** Can I still win? On request, for a deal that the player named, or all the time. */

import { failure, pause } from "../device/api.js";
import { isWon } from "../rules/position.js";
import { find, write } from "../ui/dom.js";
import { ask } from "./asking.js";

/** @import { Session } from "../session/session.js" */
/** @import { Table } from "../table.js" */
/** @import { Advice, Message } from "./advice.js" */

const OUT_OF_TIME = "The solver ran out of time.";
const RETRY_MS = 5000;

/** @type {Record<Api.Verdict, Message>} */
const VERDICTS = {
  winnable: { tone: "winnable", title: ["You can still win"], offers: ["hint"] },
  unwinnable: {
    tone: "unwinnable",
    title: ["This game can no longer be won"],
    text: "Rewind goes back to where it last could.",
    offers: ["rewind"],
  },
  unknown: { tone: "unknown", title: ["Undecided"], text: `${OUT_OF_TIME} It may go either way.` },
};

/** @type {Record<Api.Verdict, Message>} */
const DEAL_VERDICTS = {
  winnable: { tone: "winnable", title: ["This deal can be won"] },
  unwinnable: {
    tone: "unwinnable",
    title: ["This deal cannot be won"],
    text: "No line of play wins it under these rules.",
    offers: ["again"],
  },
  unknown: { tone: "unknown", title: ["This deal is undecided"], text: OUT_OF_TIME },
};

const SIGNS = { winnable: "Yes", unwinnable: "No", unknown: "?", waiting: "…" };

/**
 * What to say of the position's verdict. What it shows of the deal is noted too.
 * @param {Session} session @param {Api.Verdict} verdict
 */
export function verdictMessage(session, verdict) {
  const isAtDeal = !session.game.turns.length;
  if (isAtDeal || verdict === "winnable") noteVerdict(session, verdict);
  // Rewind is no help where there was never a win.
  return (isAtDeal || session.verdict === "unwinnable" ? DEAL_VERDICTS : VERDICTS)[verdict];
}

/** @param {Session} session @param {Api.Verdict} verdict Of the deal. */
function noteVerdict(session, verdict) {
  if (verdict !== "unknown" && !session.verdict) session.note({ verdict });
}

/** @param {Session} session @param {Advice} advice */
export async function askOutlook(session, advice) {
  const answer = await advice.consult("outlook");
  if (answer) advice.show(verdictMessage(session, answer.verdict));
}

/** @param {Session} session @param {Advice} advice */
export async function judgeDeal(session, advice) {
  /** @type {{verdict: Api.Verdict} | null} */
  const answer = await advice.send("outlook?deal=true", {}, { outlastsMoves: true });
  if (!answer) return;
  advice.show(DEAL_VERDICTS[answer.verdict]);
  noteVerdict(session, answer.verdict);
}

/** Keep the sign among the counters true. @param {Table} table @param {Advice} advice */
export function followOutlook({ session, board, settings }, advice) {
  const sign = find("#outlook dd");
  let question = new AbortController();
  /** @type {Api.Verdict | null} */
  let latest = null;

  /** @param {keyof typeof SIGNS} state */
  function show(state) {
    sign.dataset.tone = state;
    write(sign, SIGNS[state]);
  }

  async function check() {
    question.abort();
    question = new AbortController();
    const { signal } = question;
    if (!settings.get("outlook")) return;
    if (isWon(session.position)) return show("winnable");
    try {
      const answer = await ask(session, "outlook", {}, signal, () => show("waiting"));
      if (!answer) return;
      show(answer.verdict);
      const isNews = answer.verdict === "unwinnable" && latest !== "unwinnable";
      if (isNews && session.status === "playing" && !board.isReadOnly)
        advice.show(verdictMessage(session, "unwinnable"));
      latest = answer.verdict;
    } catch (error) {
      failure(error);
      show("unknown");
      await pause(RETRY_MS);
      if (!signal.aborted) check();
    }
  }

  session.subscribe(({ cause }) => {
    if (cause === "opened") latest = null;
    if (cause !== "noted") check();
  });
  settings.watch(check);
}
