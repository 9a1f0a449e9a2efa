/** The coach with no solver: it follows a plan that the device holds for as long as that wins. */

import { cardMove } from "../../rules/moves.js";
import { play } from "../../rules/play.js";
import { usefulMove } from "../../rules/stuck.js";
import { unseenCards } from "../seen.js";
import { reasonsToLeave } from "./leaving.js";
import { naturalWay, obviousMoves } from "./natural.js";
import { leadingTurns, winningTail } from "./plan.js";
import { reasonFor } from "./reasons.js";
import { say } from "./sentences.js";

/** @import { Game } from "../../rules/history.js" */
/** @import { Move } from "../../rules/moves.js" */
/** @import { Position } from "../../rules/position.js" */
/** @import { Hint } from "../hints.js" */
/** @import { Sentence } from "./sentences.js" */

/** @param {Game} game @param {string[]} plans @returns {Hint} */
export function hintFromDevice(game, plans) {
  const { position } = game;
  const way = wayFrom(position, plans);
  if (way) {
    const { line, plan } = naturalWay(position, way);
    return { ...told(position, line), verdict: "winnable", guess: false, plan: plan.join(" ") };
  }
  const obvious = obviousMoves(position).map(({ card, target }) => cardMove(card, target));
  const move = usefulMove(game.positions[0], game.moves, obvious);
  const reason = move ? reasonFor(position, [move], unseenCards(position)) : say("nothing_useful");
  return { ...answer(move ? [move] : [], [reason]), verdict: "unknown", guess: true, plan: "" };
}

/** As much of a line as one hint gives, and what is said for it. @param {Position} start @param {Move[]} line */
function told(start, line) {
  const unseen = unseenCards(start);
  const [reason, leaving] = [reasonFor(start, line, unseen), reasonsToLeave(start, line, unseen)];
  const turns = leadingTurns(line);
  let position = start;
  for (const [at, turn] of turns.entries()) {
    const drawn = position.stock.slice(0, position.rules.draw);
    if (drawn.some((card) => unseen.includes(card)))
      return answer(line.slice(0, at + 1), [reason, ...leaving]);
    position = play(position, turn);
  }
  const then = turns.length ? [reasonFor(position, line.slice(turns.length), unseen)] : [];
  return answer(line.slice(0, turns.length + 1), [reason, ...then, ...leaving]);
}

/** @param {Move[]} moves @param {Sentence[]} sentences */
function answer(moves, sentences) {
  const [first, ...also] = sentences;
  return { move: moves[0] ?? null, moves, ...first, also, cards_home: null, proven: null };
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
