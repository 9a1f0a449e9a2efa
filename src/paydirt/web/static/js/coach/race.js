/** Against the computer: its cards home beside the player's, and afterwards the two results. */

import { failure, pause } from "../device/api.js";
import { PACK_SIZE } from "../rules/cards.js";
import { cardsHome } from "../rules/position.js";
import { find, write } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { capitalised, clockFace } from "../ui/words.js";
import { ask } from "./asking.js";
import { isOver, opponentOf } from "./opponent.js";
import { mayShowWin } from "./show-me.js";

/** @import { Session } from "../session/session.js" */
/** @import { Settings } from "../ui/settings.js" */
/** @import { Playback } from "./playback.js" */
/** @typedef {Api.OpponentAnswer} ComputerGame */

const TICK_MS = 500;
const RETRY_MS = 5000;

export class Race {
  /** @type {ComputerGame | null} */
  #theirs = null;
  /** The game and the strength that were last asked about. */
  #entry = "";
  #question = new AbortController();
  #excuse = "";
  #session;
  #settings;
  #playback;

  /** @param {Session} session @param {Settings} settings @param {Playback} playback */
  constructor(session, settings, playback) {
    this.#session = session;
    this.#settings = settings;
    this.#playback = playback;
    const update = () => this.#update();
    session.subscribe(update);
    settings.watch(update);
    setInterval(() => this.#strength && this.#showLanes(), TICK_MS);
  }

  async watch() {
    const theirs = this.#theirs;
    if (!theirs) return announce("The computer is still playing.");
    if (theirs.won && !(await mayShowWin(this.#session))) return;
    if (theirs !== this.#theirs) return;
    if (theirs.won) this.#session.seeSolution();
    const [start] = this.#session.game.positions;
    const title = `The ${this.#strength} computer’s game`;
    this.#playback.open({ kind: "watch", title, start, moves: theirs.moves });
    this.#playback.play();
  }

  get #strength() {
    return opponentOf(this.#session, this.#settings) ?? "";
  }

  #update() {
    // A deal that is passed over without a move should cost the server nothing.
    const isOn = this.#strength !== "" && this.#session.hasBegun;
    const entry = isOn ? `${this.#session.copy.id} ${this.#strength}` : "";
    if (entry !== this.#entry) {
      this.#entry = entry;
      this.#theirs = null;
      this.#excuse = "";
      this.#question.abort();
      this.#question = new AbortController();
      if (isOn) this.#fetch(this.#question.signal);
    }
    this.#showLanes();
    this.#showResults();
  }

  /** @param {AbortSignal} signal */
  async #fetch(signal) {
    const onWait = (/** @type {boolean} */ isCompiling) => {
      this.#excuse = isCompiling ? "Compiling…" : "";
    };
    while (!signal.aborted && !this.#theirs) {
      try {
        const body = { strength: this.#strength };
        const theirs = await ask(this.#session, "opponent", body, signal, onWait);
        if (theirs) this.#theirs = theirs;
      } catch (error) {
        this.#excuse = failure(error).status ? "Delayed" : "Needs a connection";
        await pause(RETRY_MS);
      }
    }
    this.#update();
  }

  #showLanes() {
    const session = this.#session;
    const theirs = this.#theirs;
    const now = session.status === "won" ? Infinity : session.clock.seconds;
    const made = theirs?.clock.filter((seconds) => seconds <= now).length ?? 0;
    const ending = theirs?.won ? "Won" : "Gave up";
    const state = theirs ? (made === theirs.moves.length ? ending : "") : this.#excuse;
    const label = find("#their-state");
    if (state === ending && label.textContent !== state) announce(`The computer: ${state}.`);
    write(label, state);
    write(find("#their-name"), capitalised(this.#strength) || "Nobody");
    showLane("#your-lane", cardsHome(session.position));
    showLane("#their-lane", theirs?.cards_home[made - 1] ?? 0);
  }

  #showResults() {
    const session = this.#session;
    const theirs = isOver(session) ? this.#theirs : null;
    const outcome = (/** @type {number} */ home) => (home === PACK_SIZE ? "Won" : `${home} home`);
    const isShown = session.status === "won" && session.result === "shown";
    const cells = [
      capitalised(this.#strength),
      isShown ? "Shown" : outcome(cardsHome(session.position)),
      outcome(theirs?.cards_home.at(-1) ?? 0),
      String(session.win?.moves ?? session.game.moves.length),
      String(theirs?.moves.length),
      clockFace(session.clock.seconds),
      clockFace(theirs?.clock.at(-1) ?? 0),
    ];
    find("#won").classList.toggle("with-results", Boolean(theirs));
    for (const part of document.querySelectorAll(".after-race")) {
      part.toggleAttribute("hidden", !theirs);
      for (const [at, cell] of part.querySelectorAll("[data-cell]").entries())
        write(cell, cells[at]);
    }
  }
}

/** @param {string} selector @param {number} home */
function showLane(selector, home) {
  const lane = find(selector);
  /** @type {HTMLProgressElement} */ (find("progress", lane)).value = home;
  write(find("b", lane), String(home));
}
