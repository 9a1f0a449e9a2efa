/** Show me: the solution, played on the table. */

import { openDialog } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { verdictMessage } from "./outlook.js";

/** @import { Move } from "../rules/moves.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Advice } from "./advice.js" */
/** @import { Verdict } from "./asking.js" */
/** @import { Playback } from "./playback.js" */

/** @param {Session} session @param {Advice} advice @param {Playback} playback */
export async function showMe(session, advice, playback) {
  const isAtStake = !session.view.shown && session.view.result !== "won";
  if (isAtStake && (await openDialog("#confirm-show")) !== "yes") return;
  /** @type {{verdict: Verdict, moves: Move[]} | null} */
  const solution = await advice.consult("solution");
  if (!solution) return;
  const { verdict, moves } = solution;
  if (verdict !== "winnable") return advice.show(verdictMessage(session, verdict));

  session.refresh();
  /** The moves so far become the game's own, which also ends the playback. */
  const takeOver = () =>
    playback.made ? session.dispatch(...moves.slice(0, playback.made)) : playback.close();
  find("#take-over").onclick = takeOver;
  playback.open({
    kind: "show",
    title: "Show me",
    start: session.position,
    moves,
    onEnd: takeOver,
  });
  playback.play();
}
