/** What the review and practice say. */

import { chip, filled, movePhrase } from "../coach/words.js";
import { cardName } from "../rules/cards.js";

/** @import { Phrase } from "../coach/words.js" */
/** @import { Move } from "../rules/moves.js" */
/** @import { Position } from "../rules/position.js" */
/** @typedef {Omit<Api.ReviewAnswer, "revision">} Review */

/** Only a proof is 0% or 100%. @param {number} chance */
export function percent(chance) {
  const rounded = Math.round(100 * chance);
  return `${chance > 0 && chance < 1 ? Math.min(Math.max(rounded, 1), 99) : rounded}%`;
}

/** A change in the chance. @param {number} change */
export const swing = (change) => `${change < 0 ? "−" : "+"}${Math.round(100 * Math.abs(change))}%`;

/** A reason, with its cards drawn small. @param {Pick<Api.Slip, "reason" | "values">} why @returns {Phrase} */
export function reasonPhrase({ reason, values }) {
  const cards = Object.values(values).filter((value) => typeof value === "string");
  if (!cards.length) return [reason];
  const named = new Map(cards.map((card) => [cardName(card), card]));
  return reason.split(new RegExp(`(${[...named.keys()].join("|")})`)).map((part) => {
    const card = named.get(part);
    return card ? chip(card) : part;
  });
}

/** A sentence with a move where it has `{move}`. @param {string} sentence @param {Position} before @param {Move} move @returns {Phrase} */
export const withMove = (sentence, before, move) =>
  filled(sentence, { move: movePhrase(before, move) });

/** @param {Review} review @param {boolean} isWon @returns {[headline: string, detail: string]} */
export function summaryOf({ moves, last_winnable, first_lost, mistake, slips }, isWon) {
  const tally = SLIPS[Math.min(slips.length, 2)](slips.length);
  if (isWon) return ["Won", tally];
  if (last_winnable === moves.length) return ["Still winnable", tally];
  if (first_lost === 0) return ["This deal could never be won", tally];
  if (mistake?.computer_too) return ["Lost to bad luck", tally];
  if (mistake) return [`Move ${mistake.number} threw the game away`, tally];
  return ["Undecided", "The solver ran out of time, so no move is blamed for a loss."];
}

/** @type {((count: number) => string)[]} */
const SLIPS = [
  () => "From what you could see, no move was a slip.",
  () => "One move was a slip.",
  (count) => (count < 5 ? `${count} moves were slips.` : "Five slips are marked."),
];
