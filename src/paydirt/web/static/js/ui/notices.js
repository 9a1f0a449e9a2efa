/** Telling the player things: aloud to a screen reader, and in a passing note on the felt. */

import { find, make } from "./dom.js";

const KEPT_ANNOUNCEMENTS = 4;

/** For screen readers only. @param {string} text */
export function announce(text) {
  const log = find("#announcer");
  // A new node is read even when its words repeat the last.
  log.append(make("p", {}, text));
  if (log.children.length > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

/** Shown for long enough to read, or until the next move. @param {string} text */
export function toast(text) {
  const note = make("p", { className: "note" }, text);
  find("#toast").replaceChildren(note);
  setTimeout(() => note.remove(), 2200 + 45 * text.length);
}

export function clearToast() {
  find("#toast").replaceChildren();
}
