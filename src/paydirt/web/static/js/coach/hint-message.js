/** What the coach's card says for a hint. */

import { readMove } from "../rules/moves.js";
import { filled, movePhrase } from "./words.js";

/** @import { Session } from "../session/session.js" */
/** @import { Message } from "./advice.js" */
/** @import { Hint } from "./hints.js" */
/** @typedef {{fair: boolean, isFromDevice: boolean, explainsLooking: boolean}} Occasion */

const LOOKING_IS_FREE =
  "Looking through the stock is free: it comes round again, and you will know what it holds.";

/** @param {Session} session @param {Hint} hint @param {Occasion} occasion @returns {Message} */
export function hintMessage(session, hint, { fair, isFromDevice, explainsLooking }) {
  const { verdict, move, moves, reason: text, guess } = hint;
  const { position } = session;
  /** @param {Message["tone"]} tone @param {string} title @param {string} note @returns {Message} */
  const offer = (tone, title, note) => {
    const last = moves[moves.length - 1];
    const way = readMove(last) && moves.length > 1 ? "Draw, then {move}" : "{move}";
    const phrase = filled(way, { move: movePhrase(position, readMove(last) ? last : moves[0]) });
    return { tone, title: filled(title, { move: phrase }), text, note, offers: ["follow"] };
  };
  /** @type {Message} */
  const none = { tone: "unknown", title: ["No move to suggest"], text };

  if (isFromDevice && guess) {
    const note = fair ? "A fair hint needs a connection." : "A proof from here needs a connection.";
    return move ? offer("unknown", "Not proven: {move}", note) : { ...none, note };
  }
  if (verdict === "unwinnable") {
    return move ? offer("hint", "{move}", mostHomeNote(hint)) : { ...none, offers: ["again"] };
  }
  if (!move) return { ...none, offers: fair ? ["fullHint"] : [] };
  if (!fair && guess) {
    return offer("unknown", "A guess: {move}", "From the computer player, which does not peek.");
  }
  if (!fair) {
    return offer(
      "hint",
      "{move}",
      position.rules.face_down ? "Hints see the face-down cards." : "",
    );
  }
  if (move === rewoundMove(session)) {
    const note = "You have just rewound this move. A full hint sees the face-down cards.";
    return { ...offer("hint", "{move}", note), offers: ["follow", "fullHint"] };
  }
  const message = offer("hint", "{move}", "A fair hint: no peeking, and no promise.");
  return explainsLooking ? { ...message, text: `${text} ${LOOKING_IS_FREE}` } : message;
}

/** @param {Hint} hint */
const mostHomeNote = ({ cards_home, proven }) =>
  proven
    ? `There is no win. Cards home at best: ${cards_home}.`
    : `There is no win. Cards home on the best line found: ${cards_home}.`;

/** The move that left the position, if Rewind has just come back to it. @param {Session} session */
const rewoundMove = ({ copy, game }) =>
  copy.actions.at(-1)?.startsWith("rewind") ? game.undone.at(-1)?.[0] : null;
