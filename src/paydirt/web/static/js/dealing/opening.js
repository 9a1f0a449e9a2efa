/** Which game a table's page opens with, and the address that it keeps. None is ever given up. */

import { RequestError } from "../device/api.js";
import { catchUp } from "../device/catching-up.js";
import { hasEnded, isSameDeal, resultOf } from "../device/copy.js";
import { games } from "../device/games.js";
import { leaveNews } from "../device/news.js";
import { canBePlayed } from "../session/replay.js";
import { find } from "../ui/dom.js";
import { linkedChoices, usualChoices } from "./choices.js";
import { begin, chooseDeal } from "./dealer.js";

/** @import { Copy } from "../device/copy.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Choices } from "./choices.js" */

/** How long the cards wait for news of other devices. */
const PATIENCE_MS = 1500;

/** Throws a `RequestError` if there is none to be had. @returns {Promise<Copy>} */
export async function firstGame() {
  const [, folder, name = null] = location.pathname.split("/");
  const [game, named] = folder === "games" ? [null, name] : [name, null];
  const wanted = named ?? gameBeforeReload();
  await games.open();
  const catchingUp = catchUp(JSON.parse(find("#stored-games").textContent ?? ""), wanted);
  await Promise.race([catchingUp, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);

  const linked = linkedChoices(game);
  if (linked) return followLink(linked);
  if (named && !games.entry(named)) await catchingUp;
  const copy = wanted && games.entry(wanted)?.copy;
  const isWorthReopening = copy && (named || hasEnded(copy) || resultOf(copy) === "playing");
  if (isWorthReopening && canBePlayed(copy)) return copy;
  if (named) throw new RequestError("That game is not on this device, and cannot be fetched.", 0);
  const latest = games.unfinished.find(
    (copy) => (game ?? copy.game) === copy.game && canBePlayed(copy),
  );
  const usual = usualChoices(game);
  return latest ?? begin(await chooseDeal(usual), usual);
}

/** A reload comes back to the same game, and does not deal a link's cards again. @param {Session} session */
export function keepAddress(session) {
  session.subscribe(() => {
    const { id, game } = session.copy;
    if (history.state?.game === id) return;
    const isRight = ["/", `/games/${id}`].includes(location.pathname);
    const search = new URLSearchParams(location.search).has("review") && isRight ? "?review" : "";
    history.replaceState({ game: id }, "", isRight ? location.pathname + search : `/play/${game}`);
  });
}

/** @returns {string | null} */
function gameBeforeReload() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return arrival?.type === "navigate" ? null : (history.state?.game ?? null);
}

/** A game that the player already has on the link's deal goes on. @param {Choices} choices */
async function followLink(choices) {
  const chosen = await chooseDeal(choices);
  const { deal, scoring, moves } = chosen;
  const ofThatName = games.unfinished.filter((copy) => copy.game === deal.game);
  const begun = ofThatName.find((copy) => {
    const isAlike = resultOf(copy) === "playing" || copy.scoring === scoring;
    return isSameDeal(copy, deal) && (deal.daily ?? copy.daily) === copy.daily && isAlike;
  });
  if (begun && !moves.length && canBePlayed(begun)) return begun;
  if (ofThatName.some((copy) => resultOf(copy) === "playing")) {
    leaveNews("Your other game is kept for later. New and History can resume it.");
  }
  return begin(chosen, choices);
}
