/** Moves as short phrases, with each card drawn small. */

import { suitMark } from "../art/index.js";
import { fill, translation } from "../language/words.js";
import { cardName } from "../rules/cards.js";
import { HOME, readMove } from "../rules/moves.js";
import { make } from "../ui/dom.js";
import { capitalised } from "../ui/words.js";

/** @import { Value } from "../language/words.js" */
/** @import { Card } from "../rules/cards.js" */
/** @import { Move } from "../rules/moves.js" */
/** @import { Position } from "../rules/position.js" */
/** @typedef {(string | HTMLElement)[]} Phrase */

/** @param {Position} before @param {Move} move @returns {Phrase} */
export function movePhrase(before, move) {
  const parts = readMove(move);
  if (!parts) return [move === "draw" ? "Draw" : "Turn the waste over"];
  const { card, target } = parts;
  if (target === HOME) return [chip(card), " to its foundation"];
  const parent = before.piles[target].at(-1);
  const pile = make("span", { className: "visually-hidden" }, `, pile ${target + 1}`);
  return parent ? [chip(card), " onto ", chip(parent), pile] : [chip(card), " to the space", pile];
}

/**
 * A whole message, with phrases among its values and its cards drawn small.
 * @param {string} text @param {Record<string, Value | Phrase>} [values] @returns {Phrase}
 */
export const phrase = (text, values) => fill(translation(text), values, chip);

/** A whole sentence with its gaps, such as `{move}`, filled. @param {string} text @param {Record<string, Phrase>} values */
export const filled = (text, values) =>
  text.split(/\{(\w+)\}/).flatMap((part, at) => (at % 2 ? values[part] : [part]));

/** @param {Phrase} parts */
export function spoken(parts) {
  const words = parts.map((part) =>
    typeof part === "string" ? part : (part.getAttribute("aria-label") ?? part.textContent),
  );
  return capitalised(words.join(""));
}

/** @param {Card} card @param {string} [name] In the form that its sentence needs. */
export function chip(card, name = cardName(card)) {
  const [rank, suit] = card;
  const properties = {
    className: `card-chip suit-${suit}`,
    role: "img",
    "aria-label": name,
  };
  return make("span", properties, rank === "T" ? "10" : rank, suitMark(suit));
}
