/** What the coach's card says for a hint. */

import { t } from "../language/words.js";
import { readMove } from "../rules/moves.js";
import { movePhrase, phrase, reasonWords } from "./words.js";

/** @import { Move } from "../rules/moves.js" */
/** @import { Position } from "../rules/position.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Message } from "./advice.js" */
/** @import { Hint } from "./hints.js" */
/** @typedef {{fair: boolean, isFromDevice: boolean, explainsLooking: boolean}} Occasion */

const LOOKING_IS_FREE = t(
  "Looking through the stock is free: it comes round again, and you will know what it holds.",
);

/** @param {Session} session @param {Hint} hint @param {Occasion} occasion @returns {Message} */
export function hintMessage(session, hint, { fair, isFromDevice, explainsLooking }) {
  const { verdict, guess } = hint;
  const { position } = session;
  const text = [hint, ...hint.also].map(reasonWords).join(" ");
  const offline = fair
    ? t("A fair hint needs a connection.")
    : t("A proof from here needs a connection.");
  if (!hint.move) {
    /** @type {Message} */
    const none = { tone: "unknown", title: [t("No move to suggest")], text };
    if (isFromDevice) return { ...none, note: offline };
    return { ...none, offers: verdict === "unwinnable" ? ["again"] : fair ? ["fullHint"] : [] };
  }

  const move = wayPhrase(position, hint.moves);
  /** @type {Message} */
  const offer = { tone: "hint", title: move, text, offers: ["follow"] };
  if (isFromDevice && guess) {
    return {
      ...offer,
      tone: "unknown",
      title: phrase("Not proven: {move}", { move }),
      note: offline,
    };
  }
  if (verdict === "unwinnable") return { ...offer, note: mostHomeNote(hint) };
  if (!fair && guess) {
    const note = t("From the computer player, which does not peek.");
    return { ...offer, tone: "unknown", title: phrase("A guess: {move}", { move }), note };
  }
  if (!fair) {
    return { ...offer, note: position.rules.face_down ? t("Hints see the face-down cards.") : "" };
  }
  if (hint.move === rewoundMove(session)) {
    const note = t("You have just rewound this move. A full hint sees the face-down cards.");
    return { ...offer, note, offers: ["follow", "fullHint"] };
  }
  const note = t("A fair hint: no peeking, and no promise.");
  return { ...offer, note, text: explainsLooking ? `${text} ${LOOKING_IS_FREE}` : text };
}

/** @param {Position} position @param {Move[]} moves Any turns of the stock, then perhaps a card's. */
function wayPhrase(position, moves) {
  const last = moves[moves.length - 1];
  if (!readMove(last)) return movePhrase(position, moves[0]);
  const move = movePhrase(position, last);
  return moves.length > 1 ? phrase("Draw, then {move}", { move }) : move;
}

/** @param {Hint} hint */
function mostHomeNote({ cards_home, proven }) {
  const cards = cards_home ?? 0;
  return proven
    ? t("There is no win. Cards home at best: {cards}.", { cards })
    : t("There is no win. Cards home on the best line found: {cards}.", { cards });
}

/** The move that left the position, if Rewind has just come back to it. @param {Session} session */
const rewoundMove = ({ copy, game }) =>
  copy.actions.at(-1)?.startsWith("rewind") ? game.undone.at(-1)?.[0] : null;
