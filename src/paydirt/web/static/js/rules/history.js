/** A game: the turns played from a deal, and the turns that can be redone. */

import { finishingMoves } from "./automatic.js";
import { Refusal } from "./moves.js";
import { play } from "./play.js";

/** @import { Move } from "./moves.js" */
/** @import { Position } from "./position.js" */
/** @typedef {Move[]} Turn The moves that one undo takes back. */
/** @typedef {string} Action A move, `undo`, `redo`, `restart`, `finish`, or `+AH-F`. */

/** Immutable: `after` gives a new game. */
export class Game {
  /**
   * @param {Position[]} positions The deal, then the position after each turn.
   * @param {Turn[]} turns
   * @param {Turn[]} undone The next to redo is last.
   */
  constructor(positions, turns = [], undone = []) {
    this.positions = positions;
    this.turns = turns;
    this.undone = undone;
  }

  /** @param {Position} start @param {Turn[]} turns @param {Turn[]} undone */
  static replay(start, turns, undone) {
    const positions = [start];
    for (const turn of turns) positions.push(turn.reduce(play, positions[positions.length - 1]));
    return new Game(positions, turns, undone);
  }

  get position() {
    return this.positions[this.turns.length];
  }

  /** The line of play from the deal, without what was undone. */
  get moves() {
    return this.turns.flat();
  }

  get canFinish() {
    return finishingMoves(this.position).length > 0;
  }

  /** The game after some actions. Throws a `Refusal` if any is refused. @param {Action[]} actions */
  after(actions) {
    return actions.reduce((game, action) => game.#apply(action), /** @type {Game} */ (this));
  }

  /** @param {Action} action @returns {Game} */
  #apply(action) {
    if (action === "undo") return this.#back(1);
    if (action === "restart") return this.#back(this.turns.length);
    if (action === "redo") return this.#redo();
    if (action === "finish") return this.#finish();
    if (action.startsWith("+")) return this.#join(action.slice(1));
    return this.#advance([action], []);
  }

  /** @param {Turn} turn @param {Turn[]} undone */
  #advance(turn, undone) {
    const position = turn.reduce(play, this.position);
    return new Game([...this.positions, position], [...this.turns, turn], undone);
  }

  /** @param {number} count */
  #back(count) {
    const kept = this.turns.length - count;
    if (kept < 0) throw new Refusal("There is nothing more to undo.");
    const undone = [...this.undone, ...this.turns.slice(kept).reverse()];
    return new Game(this.positions.slice(0, kept + 1), this.turns.slice(0, kept), undone);
  }

  #redo() {
    const turn = this.undone.at(-1);
    if (!turn) throw new Refusal("There is nothing to redo.");
    return this.#advance(turn, this.undone.slice(0, -1));
  }

  #finish() {
    const moves = finishingMoves(this.position);
    if (!moves.length) throw new Refusal("This game cannot be finished automatically yet.");
    return this.#advance(moves, []);
  }

  /** An automatic move belongs to the turn that freed its card. @param {Move} move */
  #join(move) {
    const turn = this.turns.at(-1);
    return turn ? this.#back(1).#advance([...turn, move], []) : this.#advance([move], []);
  }
}
