/** Numbers, moves and deals in a player's words. */

import { cardName } from "../rules/cards.js";
import { stockMove } from "../rules/legal.js";
import { HOME, readMove } from "../rules/moves.js";
import { play, runFrom } from "../rules/play.js";
import { passesLeft, pileOf } from "../rules/position.js";

/** @import { Place } from "../board/places.js" */
/** @import { Move } from "../rules/moves.js" */
/** @import { Position } from "../rules/position.js" */

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} count @param {string} one @param {string} [many] */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** With a true minus sign. @param {number} number */
export const signed = (number) => String(number).replace("-", "−");

/** Such as `4:07` or `1:02:30`. @param {number} seconds */
export function clockFace(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ part) => String(Math.floor(part)).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** @param {Position} position */
export function stockWords(position) {
  const next = stockMove(position);
  const left = passesLeft(position);
  const passes = left === null ? "" : `, ${counted(left, "pass", "passes")} left`;
  if (next === "draw") return `Stock, ${counted(position.stock.length, "card")}${passes}: draw`;
  return next ? `Stock, empty${passes}: turn the waste over` : "Stock, spent";
}

/** A move and what it brings to light. @param {Position} before @param {Move} move */
export function moveWords(before, move) {
  const after = play(before, move);
  const parts = readMove(move);
  if (move === "redeal") return "Waste turned over.";
  if (!parts) return `Drew ${after.waste.slice(before.waste.length).map(cardName).join(", ")}.`;

  const { card, target } = parts;
  const others = runFrom(before, card).length - 1;
  const what = capitalised(cardName(card)) + (others ? ` and ${others} more` : "");
  const where = target === HOME ? "its foundation" : `pile ${target + 1}`;
  return `${what} to ${where}. ${uncoveredWords(before, after, card)}`.trim();
}

/** @param {Position} before @param {Position} after @param {string} card */
function uncoveredWords(before, after, card) {
  const pile = pileOf(before, card);
  /** @type {(name: string, top: string | undefined) => string} */
  const showing = (name, top) => `${name} ${top ? `shows the ${cardName(top)}` : "is empty"}.`;
  if (pile >= 0) return showing(`Pile ${pile + 1}`, after.piles[pile].at(-1));
  if (before.waste.includes(card)) return showing("The waste", after.waste.at(-1));
  const leftFan = before.rules.spare === "fan" && before.reserve.includes(card);
  return leftFan ? showing("The fan", after.reserve[0]) : "";
}

/** The top card of every place. @param {Place[]} places */
export function tableWords(places) {
  const sentences = places.map(({ name, cards, faceDown }) => {
    const top = cards.length > faceDown ? cards.at(-1) : null;
    return `${capitalised(name)}: ${top ? cardName(top) : counted(cards.length, "card")}.`;
  });
  return sentences.join(" ");
}
