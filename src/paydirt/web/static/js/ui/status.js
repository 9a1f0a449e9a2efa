/** The frame around the cards: the game's name and its counters. */

import { passesLeft } from "../rules/position.js";
import { find, setAttributes, write } from "./dom.js";
import { capitalised, clockFace, signed } from "./words.js";

/** @import { Session } from "../session/session.js" */
/** @import { Settings } from "./settings.js" */

const VERDICTS = {
  winnable: "Winnable",
  unwinnable: "Cannot be won",
  unknown: "May be unwinnable",
};

/** @param {Session} session @param {Settings} settings */
export function showStatus(session, settings) {
  function update() {
    const shown = !settings.get("hideCounters");
    const { score } = session;
    const passes = passesLeft(session.position);
    counter("time", shown ? clockFace(session.clock.seconds) : null);
    counter("moves", shown ? String(session.game.moves.length) : null);
    counter("score", shown && score !== null ? signed(score) : null);
    counter("passes", passes === null ? null : String(passes));
  }
  session.subscribe(({ cause }) => {
    if (cause === "opened") showName(session);
    write(find("#deal-name"), dealWords(session));
    find("#shown").hidden = !session.copy.shown;
    update();
  });
  settings.watch(update);
  setInterval(update, 250);
}

/** The rules, and where the deal came from. @param {Session} session */
export function dealWords({ rules, verdict, copy: { daily, grade } }) {
  const date = { day: "numeric", month: "short", timeZone: "UTC" };
  const day = daily && new Date(daily).toLocaleDateString("en-GB", /** @type {{}} */ (date));
  const deal = day ? `Daily, ${day}` : grade ? capitalised(grade) : VERDICTS[verdict ?? "unknown"];
  return rules.spare === "stock" ? `Draw ${rules.draw} · ${deal}` : deal;
}

/** @param {Session} session */
function showName({ rules }) {
  document.title = `${rules.title} solitaire · Paydirt`;
  write(find("#game-name"), rules.title);
  find("#rules-link").setAttribute("href", `/rules/${rules.game}`);
  for (const link of document.querySelectorAll("#menu [data-game]")) {
    setAttributes(link, {
      "aria-current": link.matches(`[data-game="${rules.game}"]`) ? "page" : null,
    });
  }
}

/** @param {string} name @param {string | null} text Null hides it. */
function counter(name, text) {
  const value = find(`#${name}`);
  /** @type {HTMLElement} */ (value.parentElement).hidden = text === null;
  write(value, text ?? "");
}
