/** The coach with no solver: it follows a plan that the device holds for as long as that wins. */

import { cardMove } from "../../rules/moves.js";
import { usefulMove } from "../../rules/stuck.js";
import { beginNaturally, obviousMoves } from "./natural.js";
import { winningTail } from "./plan.js";
import { reasonFor } from "./reasons.js";

/** @import { Game } from "../../rules/history.js" */
/** @import { Position } from "../../rules/position.js" */
/** @import { Hint } from "../hints.js" */

/** @param {Game} game @param {string[]} plans @returns {Hint} */
export function hintFromDevice(game, plans) {
  const { position } = game;
  const way = wayFrom(position, plans);
  if (way) {
    const { line, plan } = beginNaturally(position, way);
    const reason = reasonFor(position, line);
    return { verdict: "winnable", move: line[0], reason, guess: false, plan: plan.join(" ") };
  }
  const obvious = obviousMoves(position).map(({ card, target }) => cardMove(card, target));
  const move = usefulMove(game.positions[0], game.moves, obvious);
  const reason = move ? reasonFor(position, [move]) : "No useful move was found.";
  return { verdict: "unknown", move, reason, guess: true, plan: "" };
}

/** How many turns back the last position lies that a plan wins; null if none. @param {Game} game @param {string[]} plans */
export function turnsBack({ positions, turns }, plans) {
  const last = positions.slice(0, turns.length + 1).findLastIndex((at) => wayFrom(at, plans));
  return last < 0 ? null : turns.length - last;
}

/** @param {Position} position @param {string[]} plans */
function wayFrom(position, plans) {
  for (const plan of plans) {
    const way = winningTail(position, plan.split(" "));
    if (way) return way;
  }
  return null;
}
