/** The player's settings, remembered in this browser and shared by its tabs. */

import { BACKS, FELTS, LETTERINGS } from "../art/index.js";
import { recall, remember, storageNews } from "../device/storage.js";

/**
 * @typedef {object} Setting
 * @property {string} name
 * @property {string} section A heading in the dialog.
 * @property {string} label
 * @property {string | boolean} initial
 * @property {string[]} [choices] Without them the setting is a switch.
 * @property {string} [note]
 * @property {"felt" | "back"} [swatch] Shows each choice instead of naming it.
 */

const KEY = "settings";

/** @type {Setting[]} */
const STANDARD = [
  {
    name: "largePrint",
    section: "Look",
    label: "Large print",
    initial: false,
    note: "Big ranks and suits, on piles that spread further.",
  },
  {
    name: "theme",
    section: "Look",
    label: "Theme",
    initial: "system",
    choices: ["light", "dark", "system"],
  },
  {
    name: "felt",
    section: "Look",
    label: "Felt",
    initial: FELTS[0],
    choices: FELTS,
    swatch: "felt",
  },
  {
    name: "back",
    section: "Look",
    label: "Card back",
    initial: BACKS[0],
    choices: BACKS,
    swatch: "back",
  },
  {
    name: "pack",
    section: "Look",
    label: "Suits",
    initial: "two-colour",
    choices: ["two-colour", "four-colour"],
  },
  {
    name: "letters",
    section: "Look",
    label: "Court letters",
    initial: "automatic",
    choices: ["automatic", ...LETTERINGS],
    note: "Automatic follows the language.",
  },
  {
    name: "autoplay",
    section: "Play",
    label: "Play safe cards automatically",
    initial: false,
    note: "Only cards that can never be needed again.",
  },
  {
    name: "tapPlays",
    section: "Play",
    label: "A tap plays the card",
    initial: true,
    note: "Off, one tap picks it up and another puts it down.",
  },
  { name: "leftHanded", section: "Play", label: "Left-handed", initial: false },
  { name: "sounds", section: "Play", label: "Quiet sounds", initial: false },
  {
    name: "hideCounters",
    section: "Play",
    label: "Hide the clock, moves and score",
    initial: false,
  },
  {
    name: "vegasBalance",
    section: "Play",
    label: "Keep a Vegas balance",
    initial: false,
    note: "Shown when a game with Vegas scoring ends.",
  },
  { name: "shortcuts", section: "Play", label: "Single-key shortcuts", initial: true },
];

/** Sends an event of a setting's name when it is set in this tab. */
export class Settings extends EventTarget {
  all = new Map(STANDARD.map((setting) => [setting.name, setting]));
  /** @type {Record<string, unknown>} */
  #chosen = { ...recall(KEY) };
  /** @type {Set<() => void>} */
  #listeners = new Set();

  constructor() {
    super();
    storageNews.addEventListener(KEY, () => {
      const chosen = { ...recall(KEY) };
      if (JSON.stringify(chosen) !== JSON.stringify(this.#chosen)) this.#replace(chosen);
    });
    this.watch(() => this.#showLook());
  }

  /** Add a setting, and its row in the dialog. @param {Setting} setting */
  define(setting) {
    this.all.set(setting.name, setting);
  }

  /** What was stored, unless this release has no such choice. @param {string} name */
  get(name) {
    const { initial, choices = [true, false] } = /** @type {Setting} */ (this.all.get(name));
    return choices.find((choice) => choice === this.#chosen[name]) ?? initial;
  }

  /** @param {string} name @param {string | boolean} value */
  set(name, value) {
    this.#replace({ ...this.#chosen, [name]: value });
    remember(KEY, this.#chosen);
    this.dispatchEvent(new Event(name));
  }

  /** Call the listener now, and after every change. @param {() => void} listener */
  watch(listener) {
    this.#listeners.add(listener);
    listener();
  }

  /** The styles and the board read the look from <html>, where js/theme.js first puts it. */
  #showLook() {
    for (const { name, section } of STANDARD) {
      if (section === "Look") document.documentElement.dataset[name] = String(this.get(name));
    }
  }

  /** @param {Record<string, unknown>} chosen */
  #replace(chosen) {
    this.#chosen = chosen;
    for (const listener of this.#listeners) listener();
  }
}
