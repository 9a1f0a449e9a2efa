/** The frame around the cards: the game's name, its counters, and the state of the connection. */

import { redealsLeft } from "../rules/position.js";
import { find, setAttributes, write } from "./dom.js";
import { capitalised, clockFace, signed } from "./words.js";

/** @import { View } from "../session/api.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Settings } from "./settings.js" */

/** @param {Session} session @param {Settings} settings */
export function showStatus(session, settings) {
  function update() {
    const shown = !settings.get("hideCounters");
    const { score } = session;
    const passes = redealsLeft(session.position);
    counter("time", shown ? clockFace(session.clock.seconds) : null);
    counter("moves", shown ? String(session.game.moves.length) : null);
    counter("score", shown && score !== null ? signed(score) : null);
    counter("passes", passes === null ? null : String(passes));
    const connection = connectionWords(session);
    write(find("#connection"), connection);
    document.body.dataset.unsent = String(session.unsent);
  }
  session.subscribe(({ cause }) => {
    if (cause === "opened") showName(session.view);
    update();
  });
  settings.watch(update);
  setInterval(update, 250);
}

/** The rules, and where the deal came from. @param {View} view */
export function dealWords({ rules, daily, grade, proven }) {
  const date = { day: "numeric", month: "short", timeZone: "UTC" };
  const day = daily && new Date(daily).toLocaleDateString("en-GB", /** @type {{}} */ (date));
  const deal = day
    ? `Daily, ${day}`
    : proven
      ? capitalised(grade ?? "winnable")
      : "May be unwinnable";
  return rules.spare === "stock" ? `Draw ${rules.draw} · ${deal}` : deal;
}

/** @param {View} view */
function showName(view) {
  document.title = `${view.rules.title} solitaire · Paydirt`;
  write(find("#game-name"), view.rules.title);
  write(find("#deal-name"), dealWords(view));
  find("#rules-link").setAttribute("href", `/rules/${view.game}`);
  for (const link of document.querySelectorAll("#menu [data-game]")) {
    setAttributes(link, {
      "aria-current": link.matches(`[data-game="${view.game}"]`) ? "page" : null,
    });
  }
}

/** @param {string} name @param {string | null} text Null hides it. */
function counter(name, text) {
  const value = find(`#${name}`);
  /** @type {HTMLElement} */ (value.parentElement).hidden = text === null;
  write(value, text ?? "");
}

/** @param {Session} session */
function connectionWords({ trouble }) {
  if (!trouble) return "";
  return trouble.status ? "Not saved yet" : "Offline";
}
