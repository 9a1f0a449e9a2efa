/** One slip to try again: the player's moves, the server's word on them, and the better line. */

import { untilCompiled } from "../coach/asking.js";
import { failure, request } from "../device/api.js";
import { play } from "../rules/play.js";
import { reasonPhrase, swing, withMove } from "./words.js";

/** @import { Phrase } from "../coach/words.js" */
/** @import { Sandbox } from "./sandbox.js" */
/** @typedef {(headline: Phrase, detail: Phrase, tone?: "good" | "bad") => void} Say */

export class Exercise {
  /** Whether the better line is what redo steps through. */
  isShowingLine = false;
  #address;
  #slip;
  #sandbox;
  #say;
  #question = new AbortController();
  /** The moves that were last judged solved or a slip. Play may go on from them, unjudged. @type {string | null} */
  #settled = null;
  /** Only a try made before the answer was known says when the slip is next due. */
  #isFresh = true;

  /** @param {string} address @param {Api.Slip} slip @param {Sandbox} sandbox @param {Say} say */
  constructor(address, slip, sandbox, say) {
    this.#address = address;
    this.#slip = slip;
    this.#sandbox = sandbox;
    this.#say = say;
  }

  /** After any change of the cards. @param {string} cause */
  async follow(cause) {
    const { moves, positions } = this.#sandbox.game;
    this.withdraw();
    if (cause === "played") this.isShowingLine = false;
    if (this.isShowingLine) return;
    if (this.#settled !== null && `${moves.join()},`.startsWith(`${this.#settled},`)) return;
    this.#settled = null;
    if (!moves.length) {
      const task = withMove("Here you played: {move}.", positions[0], this.#slip.move);
      return this.#say(["Find something better"], task);
    }
    const { signal } = this.#question;
    const body = { moves, apply: this.#isFresh };
    const trial = await untilCompiled(() =>
      request(`${this.#address}/try`, body, { signal }),
    ).catch(failure);
    if (signal.aborted) return;
    if (trial instanceof Error) this.#say(["That was not judged"], [trial.message]);
    else this.#report(trial);
  }

  showLine() {
    this.isShowingLine = true;
    this.#isFresh = false;
    this.#settled = null;
    this.#sandbox.lay(this.#slip.better);
    this.#say(["A better line"], reasonPhrase(this.#slip));
  }

  withdraw() {
    this.#question.abort();
    this.#question = new AbortController();
  }

  /** @param {Api.Trial} trial */
  #report({ outcome, number, cost }) {
    const { moves, positions } = this.#sandbox.game;
    const slip = this.#slip;
    if (outcome === "open") return this.#say(["Good so far"], ["Nothing is given away. Play on."]);
    if (outcome === "unknown") {
      return this.#say(["Undecided"], ["The solver ran out of time on this position."]);
    }
    this.#isFresh = false;
    this.#settled = moves.slice(0, number ?? moves.length).join();
    if (number === null) {
      const [start] = positions;
      const reminder = withMove("Your slip: {move}. ", start, slip.move);
      return this.#say(["That keeps your chances"], [...reminder, ...reasonPhrase(slip)], "good");
    }
    const before = moves.slice(0, number - 1).reduce(play, positions[0]);
    const headline = withMove(`Slip, ${swing(-cost)}: {move}`, before, moves[number - 1]);
    const isTheSame = number === 1 && moves[0] === slip.move;
    this.#say(
      headline,
      isTheSame ? reasonPhrase(slip) : ["Step back, and try another way."],
      "bad",
    );
  }
}
