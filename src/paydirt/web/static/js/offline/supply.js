/** The deals that this device holds, and the plans that win them. */

import { Shelf } from "../device/shelf.js";

/** @import { Copy, Deal } from "../device/copy.js" */
/** @typedef {Api.SuppliedDeal} HeldDeal */

/**
 * @typedef {object} Supply
 * @property {HeldDeal[]} deals
 * @property {Record<string, string[]>} used The difficulties chosen, by rule set.
 * @property {string} fullOn The day on which the deals were topped up, unless one has gone since.
 * @property {Record<string, string>} proofs By `proofKey`.
 * @property {Record<string, string>} plans The last that the coach gave, by the game's origin.
 */

/** @type {Supply} */
const EMPTY = { deals: [], used: {}, fullOn: "", proofs: {}, plans: {} };
const KEY = "supply";
const PLANS_KEPT = 20;

/** Sends `change`. */
export const supplyNews = new EventTarget();

/** @type {Shelf<Supply>} */
const shelf = new Shelf("supply", () => supplyNews.dispatchEvent(new Event("change")));

export const supply = () => shelf.values.get(KEY) ?? EMPTY;
export const readSupply = () => shelf.read().then(supply);
export const clearSupply = () => shelf.change(undefined, (values) => values.clear());

/** @param {(supply: Supply) => Partial<Supply>} changes */
export const changeSupply = (changes) =>
  shelf.change([KEY], (values) => {
    const before = values.get(KEY) ?? EMPTY;
    values.set(KEY, { ...before, ...changes(before) });
  });

/** The player's own date, such as `2026-03-14`. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

/** The name of a deal's rule set. @param {Deal} deal */
export const rulesName = ({ game, draw, passes }) =>
  game === "klondike" ? `${game}-${draw}-${passes}` : game;

/** @param {string} rules @param {number | string | null} number */
export const proofKey = (rules, number) => `${rules} ${number}`;

/** The plans that may win a game, the latest first. @param {Copy} copy */
export function plansFor(copy) {
  const { plans, proofs } = supply();
  return [plans[copy.origin], proofs[proofKey(rulesName(copy), copy.number)]].filter(Boolean);
}

/** @param {Copy} copy @param {string} plan */
export function keepPlan({ origin }, plan) {
  const others = (/** @type {Supply} */ { plans }) =>
    Object.entries(plans)
      .filter(([other]) => other !== origin)
      .slice(-PLANS_KEPT);
  return changeSupply((before) => ({
    plans: Object.fromEntries([...others(before), [origin, plan]]),
  }));
}

/** A deal has been dealt, from here or by the server. @param {Deal} deal @param {string} [difficulty] */
export function noteDealt(deal, difficulty) {
  const rules = rulesName(deal);
  return changeSupply(({ deals, used, fullOn }) => {
    const isIt = (/** @type {HeldDeal} */ held) =>
      held.grade && proofKey(held.rules, held.number) === proofKey(rules, deal.number);
    const isNewChoice = deal.grade && difficulty && !used[rules]?.includes(difficulty);
    return {
      deals: deals.filter((held) => !isIt(held)),
      used: isNewChoice ? { ...used, [rules]: [...(used[rules] ?? []), difficulty] } : used,
      fullOn: isNewChoice || deals.some(isIt) ? "" : fullOn,
    };
  });
}
