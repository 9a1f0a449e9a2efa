/**
 * One game's actions on their way to the server: in order, one batch at a time, and kept in local
 * storage until they are acknowledged. A batch is sent again unchanged until it is answered, which
 * is how the server knows not to play it twice.
 */

import { RequestError, request } from "./api.js";
import { keysFrom, recall, remember } from "./storage.js";

/** @import { Action } from "../rules/history.js" */
/** @import { View } from "./api.js" */
/** @typedef {{action: Action, clock: number}} Entry */

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} stored A batch was played, and the view ends with it.
 * @property {(error: RequestError) => void} delayed A batch will be sent again.
 * @property {(error: RequestError | null) => void} dropped The queue no longer fits the game.
 */

const KEY = "outbox.1.";
const LARGEST_BATCH = 200;
const RETRY_MS = [300, 1000, 2000, 4000];

export class Outbox {
  /** @type {Entry[]} */
  entries = [];
  /** How many of the entries are in the batch that awaits its answer. */
  #posted = 0;
  /** @type {Promise<void> | null} */
  #sending = null;
  #id;
  #listener;

  /** @param {string} id @param {number} revision @param {Partial<Listener>} listener */
  constructor(id, revision, listener) {
    this.#id = id;
    this.#listener = listener;
    /** The revision that the first entry follows. */
    this.revision = revision;
  }

  /** Deliver what closed pages left for other games, so that the record is whole. @param {string} id */
  static deliverAllBut(id) {
    for (const key of keysFrom(KEY)) {
      if (key !== KEY + id) new Outbox(key.slice(KEY.length), 0, {}).resume();
    }
  }

  /** Take up, and send, whatever an earlier page left for this game. */
  resume() {
    const saved = recall(KEY + this.#id);
    if (!isWhole(saved)) return remember(KEY + this.#id, null);
    this.entries = saved.entries;
    this.revision = saved.revision;
    this.#posted = saved.posted;
    this.#sending = this.#send();
  }

  /** @param {Action[]} actions @param {number} clock */
  add(actions, clock) {
    this.entries.push(...actions.map((action) => ({ action, clock })));
    this.#save();
    this.#sending ??= this.#send();
  }

  /** Settles once nothing is left to send. */
  async drained() {
    while (this.#sending) await this.#sending;
  }

  async #send() {
    // Yielding first lets the caller finish its own change before any listener runs.
    await null;
    for (let failures = 0; this.entries.length; ) {
      try {
        this.#acknowledge(await this.#post());
        failures = 0;
      } catch (error) {
        if (!(error instanceof RequestError)) throw error;
        if (!error.isPassing) this.#drop(error);
        else await this.#wait(error, failures++);
      }
    }
    this.#save();
    this.#sending = null;
  }

  /** @returns {Promise<View>} */
  #post() {
    this.#posted ||= Math.min(this.entries.length, LARGEST_BATCH);
    this.#save();
    const batch = this.entries.slice(0, this.#posted);
    const body = {
      revision: this.revision,
      actions: batch.map(({ action }) => action),
      clock: batch.map(({ clock }) => clock),
    };
    return request(`/api/games/${this.#id}/actions`, body, { keepalive: true });
  }

  /** @param {View} view */
  #acknowledge(view) {
    // A batch sent twice is answered with the game as it is now, which may have gone further.
    if (view.revision !== this.revision + this.#posted) return this.#drop(null);
    this.entries.splice(0, this.#posted);
    this.#posted = 0;
    this.revision = view.revision;
    this.#listener.stored?.(view);
  }

  /** @param {RequestError | null} error */
  #drop(error) {
    this.entries = [];
    this.#posted = 0;
    this.#listener.dropped?.(error);
  }

  /** @param {RequestError} error @param {number} failures */
  async #wait(error, failures) {
    this.#listener.delayed?.(error);
    const waiting = new AbortController();
    await new Promise((resume) => {
      setTimeout(resume, RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]);
      addEventListener("online", resume, { signal: waiting.signal });
    });
    waiting.abort();
  }

  #save() {
    const { entries, revision } = this;
    remember(KEY + this.#id, entries.length ? { revision, posted: this.#posted, entries } : null);
  }
}

/** @param {any} saved */
function isWhole(saved) {
  if (!Array.isArray(saved?.entries) || !Number.isInteger(saved.revision)) return false;
  const isEntry = (/** @type {any} */ entry) => typeof entry?.action === "string";
  return saved.posted <= saved.entries.length && saved.entries.every(isEntry);
}
