/**
 * A winning line in a form that bends, as coach/plan.py has it. A plan proves nothing by itself:
 * each use replays it through the rules, so a stale one can fail but cannot mislead.
 */

import { PACK_SIZE, rankOf, suitOf } from "../../rules/cards.js";
import { buildsOn, stockMove } from "../../rules/legal.js";
import { cardMove, HOME, Refusal, readMove } from "../../rules/moves.js";
import { play } from "../../rules/play.js";
import { cardsHome, isWon, pileOf } from "../../rules/position.js";

/** @import { Card } from "../../rules/cards.js" */
/** @import { Move, Target } from "../../rules/moves.js" */
/** @import { Position } from "../../rules/position.js" */
/** @typedef {string} Step `7H>8S`, `AH>F` or `KD>_`; after `^`, the card comes off its foundation. */
/** @typedef {{plan: Step[], line: Move[]}} Way */

const SPACE = "_";

/** @param {Step} step */
export const cardOfStep = (step) => step.replace("^", "").slice(0, 2);

/** @param {Position} position @param {Card} card */
export const isHome = (position, card) => rankOf(card) <= position.foundations[suitOf(card)];

/** @param {Position} position @param {Card} card @param {Target} target @returns {Step} */
export function stepOf(position, card, target) {
  if (target === HOME) return `${card}>${HOME}`;
  return `${isHome(position, card) ? "^" : ""}${card}>${position.piles[target].at(-1) ?? SPACE}`;
}

/** The draws and redeals before a line's first card move. @param {Move[]} line */
export function leadingTurns(line) {
  const first = line.findIndex(readMove);
  return first < 0 ? line : line.slice(0, first);
}

/** The shortest tail of a plan that wins from here. @param {Position} position @param {Step[]} plan @returns {Way | null} */
export function winningTail(position, plan) {
  const homeward = new Set();
  for (let done = plan.length - 1; done >= 0; done--) {
    const card = cardOfStep(plan[done]);
    if (plan[done].endsWith(`>${HOME}`) && !isHome(position, card)) homeward.add(card);
    const allGoHome = homeward.size + cardsHome(position) === PACK_SIZE;
    const line = allGoHome && winningLine(position, plan.slice(done));
    if (line) return { plan: plan.slice(done), line };
  }
  return null;
}

/** The moves that carry out a whole plan, if they are legal and win. @param {Position} start @param {Step[]} plan */
export function winningLine(start, plan) {
  /** @type {Move[]} */
  const line = [];
  let position = start;
  try {
    for (const step of plan) {
      const moves = movesFor(position, step);
      position = moves.reduce(play, position);
      line.push(...moves);
    }
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
  return isWon(position) ? line : null;
}

/** @param {Position} position @param {Step} step @returns {Move[]} */
function movesFor(position, step) {
  const [card, onto] = [cardOfStep(step), step.split(">")[1]];
  const isParentHome = onto.length > 1 && isHome(position, onto);
  // It went home early, as automatic play does.
  if (isHome(position, card) && (isParentHome || !step.startsWith("^"))) return [];
  const turns = turnsTo(position, card);
  if (!turns) throw new Refusal("Out of reach.");
  if (!isParentHome) return [...turns, cardMove(card, targetFor(position, card, onto))];
  // What was to lie on a card that went home early can follow it there.
  const pile = position.piles[pileOf(position, card)] ?? [card];
  const run = pile.slice(pile.indexOf(card)).reverse();
  return [...turns, ...run.map((each) => cardMove(each, HOME))];
}

/** The draws and the redeal that bring a card to the top of the waste, if any do. @param {Position} start @param {Card} card */
export function turnsTo(start, card) {
  const turns = [];
  for (let at = start; at.stock.includes(card) || at.waste.slice(0, -1).includes(card); ) {
    const turn = stockMove(at);
    // Every pass after the next repeats that one.
    if (!turn || at.passNumber > start.passNumber + 1) return null;
    turns.push(turn);
    at = play(at, turn);
  }
  return turns;
}

/** @param {Position} position @param {Card} card @param {string} onto @returns {Target} */
function targetFor({ rules, piles }, card, onto) {
  if (onto === HOME) return HOME;
  const tops = piles.map((pile) => pile.at(-1) ?? SPACE);
  if (tops.includes(onto)) return tops.indexOf(onto);
  // Where two cards had a choice of two parents, they may have chosen the other way round.
  const twin = tops.findIndex((top) => top !== SPACE && buildsOn(rules, card, top));
  if (twin < 0 || onto === SPACE) throw new Refusal("It has lost its place.");
  return twin;
}
