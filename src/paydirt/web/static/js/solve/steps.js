/** A line of play as steps to follow. Draws in a row are one step. */

import { cardName } from "../rules/cards.js";
import { HOME, readMove } from "../rules/moves.js";
import { play, runFrom } from "../rules/play.js";
import { foundationTops } from "../rules/position.js";
import { isUnknown } from "./unknown.js";
import { WORDS } from "./words.js";

/** @import { Place } from "../board/places.js" */
/** @import { Move } from "../rules/moves.js" */
/** @import { Position } from "../rules/position.js" */
/** @typedef {{moves: Move[], words: string}} Step */

/** @param {Position} position @param {Move[]} line @returns {Step[]} */
export function stepsOf(position, line) {
  /** @type {Move[][]} */
  const groups = [];
  line.forEach((move, at) => {
    if (move === "draw" && line[at - 1] === "draw") groups[groups.length - 1].push(move);
    else groups.push([move]);
  });
  let after = position;
  return groups.map((moves) => {
    const before = after;
    after = moves.reduce(play, before);
    return { moves, words: describe(before, moves, after) };
  });
}

/** As it stands in a sentence. @param {Place} place */
export const placeName = ({ name }) => WORDS.spares[name] ?? name;

/** @param {Position} before @param {Move[]} moves @param {Position} after */
function describe(before, moves, after) {
  const parts = readMove(moves[0]);
  if (moves[0] === "redeal") return WORDS.redeal;
  if (!parts) {
    const top = after.waste[after.waste.length - 1];
    return isUnknown(top) ? WORDS.draw(moves.length) : WORDS.drawTo(moves.length, cardName(top));
  }
  const { card, target } = parts;
  if (target === HOME) return WORDS.sendHome(cardName(card));
  if (foundationTops(before).includes(card)) return WORDS.takeBack(cardName(card), target + 1);
  const words = runFrom(before, card).length > 1 ? WORDS.moveRun : WORDS.moveCard;
  return words(cardName(card), target + 1);
}
