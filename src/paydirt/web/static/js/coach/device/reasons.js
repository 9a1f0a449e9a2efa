/** Why a move is worth making, in the words of coach/reasons.py. It names only cards in view. */

import { cardName, rankOf, suitOf } from "../../rules/cards.js";
import { goesHome } from "../../rules/legal.js";
import { HOME, readMove } from "../../rules/moves.js";
import { play } from "../../rules/play.js";
import { isWon, pileOf } from "../../rules/position.js";
import { isHome } from "./plan.js";

/** @import { Card } from "../../rules/cards.js" */
/** @import { Move, Target } from "../../rules/moves.js" */
/** @import { Position } from "../../rules/position.js" */

/** For the first move of a line. The moves after it show its purpose. @param {Position} before @param {Move[]} line */
export function reasonFor(before, line) {
  const [first, ...later] = line.flatMap((move) => readMove(move) ?? []);
  if (!readMove(line[0])) return reasonToTurn(line);
  const { card, target } = first;
  const after = play(before, line[0]);
  const source = pileOf(before, card);
  const faceUp = before.piles.flatMap((pile, number) => pile.slice(before.faceDown[number]));
  const inView = [...faceUp, ...before.waste.slice(-1), ...before.reserve];
  /** A card's name, if it may be told. @param {Card | undefined} other */
  const named = (other) => other && inView.includes(other) && `the ${cardName(other)}`;
  const leftFan = before.rules.spare === "fan" && before.reserve.includes(card);
  const uncovered = leftFan ? after.reserve[0] : after.piles[source]?.at(-1);

  /** The card that the line puts on this pile's top, before anything leaves the pile. @param {number} pile */
  function nextOnto(pile) {
    const next = later.find(
      (move) => after.piles[pile].includes(move.card) || move.target === pile,
    );
    return next && !after.piles[pile].includes(next.card) ? next.card : undefined;
  }

  function turnsUp() {
    if (source < 0 || after.faceDown[source] === before.faceDown[source]) return;
    if (!after.faceDown.some(Boolean)) return "Turns up the last face-down card of the tableau.";
    const isTallest = before.piles.every(
      (p, n) => n === source || p.length < before.piles[source].length,
    );
    const hidesMost = before.faceDown[source] === Math.max(...before.faceDown);
    return hidesMost && isTallest ? "Turns up a card in the tallest pile." : "Turns up a card.";
  }

  function clearsSpace() {
    const tradesSpaces = target !== HOME && !before.piles[target].length;
    if (source < 0 || after.piles[source].length || tradesSpaces) return;
    const filler = named(later.find((move) => move.target === source)?.card);
    return filler ? `Clears a space for ${filler}.` : "Clears a space.";
  }

  function frees() {
    if (!uncovered || !named(uncovered)) return;
    if (goesHome(after, uncovered)) return `Frees ${named(uncovered)} for its foundation.`;
    if (later[0]?.card === uncovered) return `Frees ${named(uncovered)}, which has a place to go.`;
  }

  function makesPlace() {
    if (target === HOME) {
      const follows = later[0]?.target === HOME && suitOf(later[0].card) === suitOf(card);
      return follows && named(later[0].card) && `Lets ${named(later[0].card)} follow it home.`;
    }
    const guest = source < 0 ? nextOnto(target) : undefined;
    return guest && `Makes a place for ${named(guest) || "a card still to come"}.`;
  }

  function uncovers() {
    if (!named(uncovered)) return;
    if (source < 0) return `Brings ${named(uncovered)} into play.`;
    const guest = named(nextOnto(source));
    return `Uncovers ${named(uncovered)}${guest ? ` to take ${guest}` : ""}.`;
  }

  return (
    (isWon(after) && "Wins the game.") ||
    turnsUp() ||
    (target === HOME && rankOf(card) === 1 && "Starts a foundation.") ||
    clearsSpace() ||
    frees() ||
    makesPlace() ||
    uncovers() ||
    builds(before, card, target)
  );
}

/** @param {Move[]} line */
function reasonToTurn(line) {
  const turns = line.findIndex((move) => readMove(move));
  if (turns < 0)
    return line[0] === "draw" ? "Shows what the stock has next." : "Starts another pass.";
  if (line.slice(0, turns).includes("redeal"))
    return "A card worth playing comes up on the next pass.";
  if (turns === 1) return "Brings up a card worth playing.";
  return `A card worth playing is ${turns} draws away.`;
}

/** @param {Position} before @param {Card} card @param {Target} target */
function builds(before, card, target) {
  if (target === HOME) return "Builds up its foundation.";
  if (isHome(before, card)) return "Brings a card back to build on.";
  if (before.waste.includes(card)) return "Takes a card out of the waste.";
  return before.piles[target].length ? "Builds down the tableau." : "Fills a space.";
}
