/** Handing a game to someone else: a link to its deal, or its record for a problem report. */

import { openDialog } from "./dialogs.js";
import { find, write } from "./dom.js";

/** @import { View } from "../session/api.js" */
/** @import { Session } from "../session/session.js" */

/** @param {Session} session */
export function shareDeal({ view }) {
  write(find("#share-name"), view.number ? `deal ${view.number}` : "this deal");
  offerToCopy("#share", dealLink(view));
}

/** @param {Session} session */
export function reportProblem({ view, game }) {
  const { draw, passes, cards } = view;
  const record = { version: 1, game: view.game, draw, passes, cards, moves: game.moves };
  offerToCopy("#report", JSON.stringify(record));
}

/** @param {View} view */
function dealLink({ game, rules, draw, passes, number, cards }) {
  const query = new URLSearchParams(number ? { number } : { cards });
  if (rules.spare === "stock") {
    query.set("draw", String(draw));
    query.set("passes", String(passes));
  }
  return `${location.origin}/play/${game}?${query}`;
}

/** @param {string} dialog @param {string} text */
function offerToCopy(dialog, text) {
  /** @type {HTMLTextAreaElement} */
  const field = find(`${dialog} textarea`);
  const outcome = find(`${dialog} [role=status]`);
  field.value = text;
  write(outcome, "");
  find(`${dialog} .copy`).onclick = async () => write(outcome, await copy(field));
  openDialog(dialog);
}

/** Copy a field's text, and say how it went. @param {HTMLTextAreaElement | HTMLInputElement} field */
export async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return "Copied.";
  } catch {
    // A phone that plays over plain HTTP on the home network has no clipboard API.
    field.select();
    return document.execCommand("copy") ? "Copied." : "It is selected: copy it from there.";
  }
}
