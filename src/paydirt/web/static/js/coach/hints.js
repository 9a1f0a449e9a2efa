/** The hint: a move pointed out on the table, with its reason. */

import { keepPlan, plansFor } from "../offline/supply.js";
import { hintFromDevice } from "./device/index.js";
import { verdictMessage } from "./outlook.js";
import { movePhrase } from "./words.js";

/** @import { Move } from "../rules/moves.js" */
/** @import { Table } from "../table.js" */
/** @import { Advice, Message } from "./advice.js" */
/** @typedef {Omit<Api.HintAnswer, "revision">} Hint */

export class Hints {
  /** The latest hint's move, which stands while its message is up. @type {[Message, Move] | null} */
  #given = null;
  #table;
  #advice;

  /** @param {Table} table @param {Advice} advice */
  constructor(table, advice) {
    this.#table = table;
    this.#advice = advice;
    // Turning the phone redraws the table, and the hint must still be there.
    table.board.addEventListener("draw", () => {
      queueMicrotask(() => this.#move && table.board.highlight(this.#move));
    });
  }

  async ask() {
    const { session, board, settings } = this.#table;
    const fair = Boolean(settings.get("fairHints"));
    let isFromDevice = false;
    /** @type {Hint | null} */
    const hint = await this.#advice.consult("hint", { fair }, () => {
      isFromDevice = true;
      // A plan has seen the face-down cards.
      return hintFromDevice(session.game, fair ? [] : plansFor(session.copy));
    });
    if (!hint) return;
    session.countHint();
    if (hint.plan) keepPlan(session.copy, hint.plan);
    const message =
      isFromDevice && hint.guess ? this.#unproven(hint, fair) : this.#messageFor(hint, fair);
    this.#given = hint.move ? [message, hint.move] : null;
    board.highlight(hint.move);
    this.#advice.show(message);
  }

  /** Play the move that is being pointed out. If there is none, ask for one. */
  follow() {
    return this.#move ? this.#table.hand.play(this.#move) : this.ask();
  }

  get #move() {
    return this.#given?.[0] === this.#advice.message ? this.#given?.[1] : null;
  }

  /** @param {Hint} hint @param {boolean} fair @returns {Message} */
  #unproven({ move, reason }, fair) {
    const note = `${fair ? "A fair hint" : "A proof from here"} needs a connection.`;
    if (!move) return { tone: "unknown", title: ["No move to suggest"], text: reason, note };
    const title = ["Not proven: ", ...movePhrase(this.#table.session.position, move)];
    return { tone: "unknown", title, text: reason, note, offers: ["follow"] };
  }

  /** @param {Hint} hint @param {boolean} fair @returns {Message} */
  #messageFor({ verdict, move, reason, guess }, fair) {
    const { session } = this.#table;
    const { position } = session;
    if (verdict === "unwinnable") return verdictMessage(session, verdict);
    if (!move) return { tone: "unknown", title: ["No move to suggest"], text: reason };
    const isShaky = guess && !fair;
    const peeking = position.rules.face_down ? "Hints see the face-down cards." : "";
    return {
      tone: isShaky ? "unknown" : "hint",
      title: [isShaky ? "A guess: " : "", ...movePhrase(position, move)],
      text: reason,
      note: fair ? "A fair hint: no peeking, and no promise." : peeking,
      offers: ["follow"],
    };
  }
}
