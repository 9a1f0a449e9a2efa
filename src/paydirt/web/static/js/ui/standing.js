/** What a finished game means beyond itself: a place on the daily deal, and the Vegas balance. */

import { request } from "../session/api.js";
import { find, write } from "./dom.js";
import { counted, signed } from "./words.js";

/** @import { View } from "../session/api.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Settings } from "./settings.js" */

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {Session} session @param {Settings} settings */
export function showStanding(session, settings) {
  const show = (/** @type {string} */ text) => {
    for (const place of ["#standing", "#stuck-standing"]) write(find(place), text);
  };
  let asked = "";
  session.subscribe(async () => {
    const { view } = session;
    const ending = `${view.id} ${view.status}`;
    if (ending === asked) return;
    asked = ending;
    show("");
    if (view.status === "playing") return;
    const wantsBalance = view.scoring === "vegas" && settings.get("vegasBalance");
    const parts = await Promise.allSettled([
      view.daily ? dailyWords(view) : "",
      wantsBalance ? balanceWords(view) : "",
    ]);
    const sentences = parts.map((part) => (part.status === "fulfilled" ? part.value : ""));
    if (asked === ending) show(sentences.join(" ").trim());
  });
}

/** @param {View} view */
async function dailyWords({ id }) {
  const { players, winners, moves, seconds } = await request(`/api/games/${id}/standing`);
  if (!moves) return `${winners} of ${counted(players, "player")} won it at the first attempt.`;
  if (moves.of === 1) return "Nobody else has won this daily deal at the first attempt yet.";
  const places = `${ordinal(moves.rank)} on moves and ${ordinal(seconds.rank)} on time`;
  return `Among the first attempts that won, you are ${places}, of ${moves.of}.`;
}

/** @param {View} view */
async function balanceWords({ result, score }) {
  const { overall } = await request("/api/statistics");
  // A game that is only stuck is not in the record yet.
  const balance = overall.vegas_balance + (result === "playing" ? score : 0);
  return `Your Vegas balance is ${signed(balance)}.`;
}

/** @param {number} rank */
const ordinal = (rank) => rank + ENDINGS[ORDINALS.select(rank)];
