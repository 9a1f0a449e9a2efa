/** The game on the table: the server's last view, and the actions played since. */

import { Game } from "../rules/history.js";
import { Refusal } from "../rules/moves.js";
import { isWon, layOut, score } from "../rules/position.js";
import { request } from "./api.js";
import { Clock } from "./clock.js";
import { Outbox } from "./outbox.js";
import { recall, remember } from "./storage.js";

/** @import { Action } from "../rules/history.js" */
/** @import { RequestError, View } from "./api.js" */

/**
 * @typedef {{cause: "opened"}
 *   | {cause: "played", actions: Action[], before: Game}
 *   | {cause: "stored" | "delayed" | "adopted"}
 *   | {cause: "overruled", reason: string}} Change
 * Another game is on the table; the player acted; the server stored some actions, or cannot yet;
 * its view replaced ours; it refused actions, and its view is about to.
 */

export class Session {
  clock = new Clock();
  /** Why actions are not reaching the server. @type {RequestError | null} */
  trouble = null;
  /** @type {Set<(change: Change) => void>} */
  #listeners = new Set();
  #otherTabs = new BroadcastChannel("paydirt.views.1");
  #outbox;

  /** Nothing is sent or announced until `open`. @param {View} view */
  constructor(view) {
    this.view = view;
    this.game = gameOf(view);
    this.#outbox = new Outbox(view.id, view.revision, {});
    this.#otherTabs.onmessage = ({ data }) => this.adopt(data);
    document.addEventListener("visibilitychange", () => {
      this.clock.hold("hidden", document.hidden);
      if (document.hidden) remember("clock", { id: this.view.id, seconds: this.clock.seconds });
      else this.refresh();
    });
  }

  get position() {
    return this.game.position;
  }

  get score() {
    return score(this.position, this.view.scoring);
  }

  /** How many actions the server has yet to acknowledge. */
  get unsent() {
    return this.#outbox.entries.length;
  }

  /** A win shows at once. Only the server searches for a useful move, so "stuck" waits for it. */
  get status() {
    if (isWon(this.position)) return "won";
    return this.view.status === "stuck" && !this.unsent ? "stuck" : "playing";
  }

  get hasBegun() {
    return this.game.turns.length + this.game.undone.length > 0;
  }

  /** @param {(change: Change) => void} listener @returns {() => void} Unsubscribes. */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Put a game on the table, with any of its actions that were never sent. @param {View} view */
  open(view) {
    const ifStillOpen = (/** @type {(news: any) => void} */ react) => (/** @type {any} */ news) =>
      this.#outbox === outbox && react(news);
    const outbox = new Outbox(view.id, view.revision, {
      stored: ifStillOpen((stored) => this.#stored(stored)),
      delayed: ifStillOpen((error) => this.#delayed(error)),
      dropped: ifStillOpen((error) => this.#overruled(error)),
    });
    outbox.resume();
    this.#outbox = outbox;
    this.view = view;
    this.trouble = null;
    this.game = withUnsent(view, outbox);
    const saved = recall("clock");
    const readings = [outbox.entries.at(-1)?.clock, saved?.id === view.id && saved.seconds];
    this.clock.seconds = Math.max(view.elapsed, ...readings.map((seconds) => Number(seconds) || 0));
    this.clock.hold("hidden", document.hidden);
    this.#tell({ cause: "opened" });
  }

  /** Play actions now and send them behind the scenes. Throws a `Refusal`. @param {Action[]} actions */
  dispatch(...actions) {
    const before = this.game;
    this.game = before.after(actions);
    this.#outbox.add(actions, Math.round(this.clock.seconds * 1000) / 1000);
    this.#tell({ cause: "played", actions, before });
  }

  /** Settles when the server has every action, so that `view` is the game on the table. */
  allSent() {
    return this.#outbox.drained();
  }

  /** Take the server's word, unless it is old or our own actions are on their way. @param {View} view */
  adopt(view) {
    if (view.id !== this.view.id || view.revision < this.view.revision || this.unsent) return;
    const game = gameOf(view);
    const isSame =
      JSON.stringify([game.turns, game.undone]) ===
      JSON.stringify([this.game.turns, this.game.undone]);
    this.view = view;
    this.#outbox.revision = view.revision;
    if (!isSame) this.game = game;
    this.clock.seconds = Math.max(this.clock.seconds, view.elapsed);
    this.#tell({ cause: isSame ? "stored" : "adopted" });
  }

  /** Catch up with other tabs and devices. If that fails, the next move finds out. */
  async refresh() {
    const view = await request(`/api/games/${this.view.id}`).catch(() => null);
    if (view) this.adopt(view);
  }

  /** @param {View} view */
  #stored(view) {
    this.view = view;
    this.trouble = null;
    this.#otherTabs.postMessage(view);
    this.#tell({ cause: "stored" });
  }

  /** @param {RequestError} error */
  #delayed(error) {
    this.trouble = error;
    this.#tell({ cause: "delayed" });
  }

  /** @param {RequestError | null} error */
  #overruled(error) {
    const movedOn = !error || error.status === 409;
    const reason = movedOn ? "This game has moved on elsewhere. Here it is now." : error.message;
    // Until the server's view arrives, any new action must follow the last one that it confirmed.
    this.game = gameOf(this.view);
    this.#outbox.revision = this.view.revision;
    this.trouble = null;
    this.#tell({ cause: "overruled", reason });
    this.refresh();
  }

  /** @param {Change} change */
  #tell(change) {
    this.clock.hold("no play", !this.hasBegun || isWon(this.position));
    for (const listener of this.#listeners) listener(change);
  }
}

/** @param {View} view */
export function gameOf({ rules, cards, turns, undone }) {
  return Game.replay(layOut(rules, cards.split(" ")), turns, undone);
}

/** The view may already hold the first entries, if their answer was lost. @param {View} view @param {Outbox} outbox */
function withUnsent(view, outbox) {
  const game = gameOf(view);
  const unsent = outbox.entries.slice(Math.max(view.revision - outbox.revision, 0));
  try {
    return game.after(unsent.map(({ action }) => action));
  } catch (error) {
    // The server will refuse them too, and that empties the outbox.
    if (error instanceof Refusal) return game;
    throw error;
  }
}
