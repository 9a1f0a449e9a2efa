/** Whether any useful move is left. */

import { fits, goesHome, legalMoves, playableSpares, stockMove } from "./legal.js";
import { readMove } from "./moves.js";
import { play } from "./play.js";
import { cardsHome, isWon } from "./position.js";

/** @import { Card } from "./cards.js" */
/** @import { Move } from "./moves.js" */
/** @import { Position } from "./position.js" */

/** Past this many arrangements of the tableau the game simply goes on. */
const POSITION_BUDGET = 150;

/**
 * True only when no sequence of moves takes the game further than it has been.
 * @param {Position} deal @param {Move[]} moves The line of play from it.
 */
export function isStuck(deal, moves) {
  const neverUncovered = new Set(deal.piles.flatMap((pile) => pile.slice(0, -1)));
  let [start, mostHome] = [deal, 0];
  for (const move of moves) {
    start = play(start, move);
    mostHome = Math.max(mostHome, cardsHome(start));
    for (const card of exposed(start)) neverUncovered.delete(card);
  }
  if (isWon(start) || (start.stock.length && start.passNumber === 1)) return false;
  // Until a spare card is played, which is useful, the stock and the tableau are independent.
  const spares = [...sparesInReach(start)];
  const seen = new Map([[arrangement(start), start]]);
  for (const here of seen.values()) {
    if (spares.some((card) => hasAPlace(here, card))) return false;
    for (const there of legalMoves(here).flatMap((move) =>
      readMove(move) ? play(here, move) : [],
    )) {
      const uncovers = exposed(there).some((card) => neverUncovered.has(card));
      if (uncovers || cardsHome(there) > mostHome) return false;
      if (!seen.has(arrangement(there))) seen.set(arrangement(there), there);
    }
    if (seen.size > POSITION_BUDGET) return false;
  }
  return true;
}

/** The spare cards that turning the stock can bring into play. @param {Position} start */
function sparesInReach(start) {
  /** @type {Set<Card>} */
  const spares = new Set();
  // Every pass after the next repeats that one.
  for (let position = start; position.passNumber <= start.passNumber + 1; ) {
    for (const card of playableSpares(position)) spares.add(card);
    const turn = stockMove(position);
    if (!turn) break;
    position = play(position, turn);
  }
  return spares;
}

/** @param {Position} position */
const exposed = ({ piles }) => piles.flatMap((pile) => pile.slice(-1));

/** @param {Position} position @param {Card} card */
const hasAPlace = (position, card) =>
  goesHome(position, card) || position.piles.some((pile) => fits(position.rules, card, pile));

/** @param {Position} position */
const arrangement = ({ piles }) => piles.map(String).sort().join(" ");
