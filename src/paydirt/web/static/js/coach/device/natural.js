/** The moves that a person looks for first, as coach/natural.py has them. */

import { cardOf, isRed, lowestFirst, rankOf } from "../../rules/cards.js";
import { goesHome, homewardCards, legalMoves } from "../../rules/legal.js";
import { HOME, readMove } from "../../rules/moves.js";
import { play } from "../../rules/play.js";
import { cardOfStep, leadingTurns, stepOf, winningLine } from "./plan.js";

/** @import { Card } from "../../rules/cards.js" */
/** @import { Target } from "../../rules/moves.js" */
/** @import { Position } from "../../rules/position.js" */
/** @import { Way } from "./plan.js" */

/**
 * Low cards for the foundations, then the moves that turn up a card, the pile that hides most first.
 * @param {Position} position @returns {{card: Card, target: Target}[]}
 */
export function obviousMoves(position) {
  const low = homewardCards(position)
    .filter((card) => isLow(position, card))
    .sort(lowestFirst);
  const hidden = (/** @type {Card} */ card) =>
    position.faceDown.find((count, pile) => position.piles[pile][count] === card) ?? 0;
  const turning = legalMoves(position)
    .flatMap((move) => readMove(move) ?? [])
    .filter(({ card }) => hidden(card) && !low.includes(card))
    .sort((one, other) => Number(one.target === HOME) - Number(other.target === HOME))
    .sort((one, other) => hidden(other.card) - hidden(one.card));
  return [...low.map((card) => ({ card, target: /** @type {Target} */ (HOME) })), ...turning];
}

/**
 * As `beginNaturally`, and the line also takes a low card that its first draws bring up.
 * @param {Position} start @param {Way} way @returns {Way}
 */
export function naturalWay(start, way) {
  const { plan, line } = beginNaturally(start, way);
  let position = start;
  for (const [at, turn] of leadingTurns(line).entries()) {
    position = play(position, turn);
    if (!position.waste.slice(-1).some((card) => goesHome(position, card))) continue;
    const rest = beginNaturally(position, { plan, line: line.slice(at + 1) }).line;
    if (readMove(rest[0])) return { plan, line: [...line.slice(0, at + 1), ...rest] };
  }
  return { plan, line };
}

/** A winning way, led by the most obvious move that lets the rest still win. @param {Position} position @param {Way} way @returns {Way} */
function beginNaturally(position, way) {
  const { plan } = way;
  const steps = obviousMoves(position).map(({ card, target }) => stepOf(position, card, target));
  for (const step of steps) {
    const index = plan.findIndex((own) => cardOfStep(own) === cardOfStep(step));
    // The plan's own move for this card is just as obvious.
    if (plan[index] !== step && steps.includes(plan[index])) continue;
    if (step === plan[0]) break;
    for (const rest of [plan.filter((_, at) => at !== index), plan]) {
      const line = winningLine(position, [step, ...rest]);
      if (line) return { plan: [step, ...rest], line };
    }
  }
  return way;
}

/** Whether the cards that build on this one are home, or next to go. @param {Position} position @param {Card} card */
const isLow = ({ rules, foundations }, card) =>
  foundations.every((reached, suit) => {
    const isTwin = rules.alternate_colours && isRed(cardOf(1, suit)) === isRed(card);
    return isTwin || reached >= rankOf(card) - 2;
  });
