/** Says what happens in the game, for screen readers. */

import { placesOf } from "../board/places.js";
import { play } from "../rules/play.js";
import { announce, clearToast, toast } from "./notices.js";
import { dealWords } from "./status.js";
import { counted, moveWords, tableWords } from "./words.js";

/** @import { Action, Game, Turn } from "../rules/history.js" */
/** @import { Position } from "../rules/position.js" */
/** @import { Session } from "../session/session.js" */

/** @param {Session} session */
export function commentate(session) {
  let warnedOf = "";
  session.subscribe((change) => {
    const { game, rules, copy } = session;
    if (change.cause === "played") {
      clearToast();
      const finish = game.canFinish && !change.before.canFinish ? " You can finish now." : "";
      announce(actionWords(change.actions[0], change.before, game) + finish);
    } else if (change.cause === "opened") {
      clearToast();
      announce(`${rules.title}. ${dealWords(session)}. ${tableWords(placesOf(game.position))}`);
      if (!session.verdict && !session.hasBegun) {
        toast("This deal is not proven: it may be unwinnable.");
      }
    }
    if (copy.shown && !session.hasBegun && !copy.solution_seen_at && copy.id !== warnedOf) {
      warnedOf = copy.id;
      toast("You have seen this deal’s solution, so a win will not count as yours.");
    }
  });
}

/** @param {Action} action @param {Game} before @param {Game} after */
function actionWords(action, before, after) {
  if (action === "restart") return "Back at the deal.";
  if (action.startsWith("rewind")) return "Rewound.";
  if (action === "finish") return "Every card goes home.";
  if (action === "undo")
    return `Undone: ${turnWords(after.position, before.turns.at(-1) ?? [], true)}`;
  return turnWords(after.positions[after.turns.length - 1], after.turns.at(-1) ?? [], false);
}

/** @param {Position} start @param {Turn} turn @param {boolean} briefly */
function turnWords(start, turn, briefly) {
  const [first, ...automatic] = turn;
  const sentences = [moveWords(start, first)];
  if (briefly) return `${sentences[0].split(".")[0]}.`;
  if (automatic.length > 3)
    return `${sentences[0]} Then ${counted(automatic.length, "more move")}.`;
  let position = play(start, first);
  for (const move of automatic) {
    sentences.push(moveWords(position, move));
    position = play(position, move);
  }
  return sentences.join(" ");
}
