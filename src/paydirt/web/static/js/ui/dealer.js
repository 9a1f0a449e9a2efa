/** Getting a game onto the table: a new deal, or the one that a link names. */

import { RequestError, request } from "../session/api.js";
import { recall, remember } from "../session/storage.js";
import { openDialog } from "./dialogs.js";
import { find, write } from "./dom.js";
import { toast } from "./notices.js";
import { counted } from "./words.js";

/** @import { View } from "../session/api.js" */
/** @import { Session } from "../session/session.js" */
/** @typedef {Record<string, string>} Wish The body of `POST /api/games`. */

const KEY = "choices";
/** Each choice that is remembered, with its values. The first is the default. */
const CHOICES = {
  draw: ["1", "3"],
  passes: ["unlimited", "3", "1"],
  scoring: ["none", "points", "vegas"],
  difficulty: ["any", "easy", "medium", "hard", "random"],
};
const NAMED_DEALS = ["number", "cards", "daily"];
let lastNamed = "";

/** What the player chose last. @param {string | null} game By default the last one dealt. @returns {Wish} */
export function usualWish(game) {
  const saved = recall(KEY) ?? {};
  const choices = Object.entries(CHOICES).map(([name, values]) => [
    name,
    values.includes(saved[name]) ? saved[name] : values[0],
  ]);
  const isOffered = [...document.querySelectorAll("[data-game]")].some(
    (link) => link.getAttribute("data-game") === saved.game,
  );
  return {
    ...(isOffered && { game: saved.game }),
    ...(game && { game }),
    ...Object.fromEntries(choices),
  };
}

/** @param {Wish} wish */
export function rememberWish(wish) {
  const names = ["game", ...Object.keys(CHOICES)].filter((name) => name in wish);
  remember(KEY, {
    ...usualWish(null),
    ...Object.fromEntries(names.map((name) => [name, wish[name]])),
  });
}

/** The deal that the page's address names, if any. @param {string | null} game @returns {Wish | null} */
export function linkedWish(game) {
  const query = new URLSearchParams(location.search);
  if (!game || !NAMED_DEALS.some((name) => query.has(name))) return null;
  const given = [...query].filter(([name]) => ["draw", "passes", ...NAMED_DEALS].includes(name));
  return { game, scoring: usualWish(game).scoring, ...Object.fromEntries(given) };
}

/** Whether a game is on the very deal that a link names. @param {View} view @param {Wish} wish */
export function isDealOf(view, { draw = "1", passes = "unlimited", number, cards, daily }) {
  const sameRules =
    view.rules.spare !== "stock" || `${view.draw} ${view.passes}` === `${draw} ${passes}`;
  return sameRules && (view.number === number || view.cards === cards || view.daily === daily);
}

/** @param {Wish} wish @returns {Promise<View>} */
export async function requestDeal(wish) {
  const view = await request("/api/games", wish);
  if (wish.number || wish.cards) lastNamed = view.id;
  return view;
}

/** Whether the player has just asked for this deal by its number or its cards. @param {View} view */
export const wasNamed = ({ id }) => id === lastNamed;

/** The player's games in progress, at most one of each name. @returns {Promise<View[]>} */
export const gamesInProgress = () => request("/api/current");

/**
 * Deal, once the player agrees to give up the game that it replaces. Throws a `RequestError`.
 * @param {Session} session @param {Wish} wish @returns {Promise<boolean>} Whether it was dealt.
 */
export async function deal(session, wish) {
  // The old game's last moves must arrive first, or they would make it the current game again.
  await new Promise((resolve, reject) => {
    const check = () => session.trouble && reject(session.trouble);
    const unsubscribe = session.subscribe(check);
    session.allSent().then(resolve).finally(unsubscribe);
    check();
  });
  const isOnTable = session.view.game === wish.game && session.view.result !== "lost";
  const views = isOnTable ? [session.view] : await gamesInProgress();
  const old = views.find(({ game }) => game === wish.game);
  if (old?.result === "playing" && old.status !== "stuck" && !(await mayAbandon(old))) return false;
  session.open(await requestDeal(wish));
  if (location.pathname !== "/") history.replaceState(null, "", `/play/${wish.game}`);
  return true;
}

/** Deal where there is no form to show a failure in. @param {Session} session @param {Wish} wish */
export function dealOrExplain(session, wish) {
  return deal(session, wish).catch((error) => {
    if (!(error instanceof RequestError)) throw error;
    toast(error.message);
  });
}

/** @param {View} view */
async function mayAbandon({ rules, turns }) {
  const progress = turns.length ? `is ${counted(turns.flat().length, "move")} in` : "has begun";
  write(find("#abandoned"), `Your game of ${rules.title} ${progress}.`);
  return (await openDialog("#abandon")) === "yes";
}
