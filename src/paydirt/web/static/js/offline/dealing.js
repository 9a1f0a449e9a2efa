/** Dealing with no server: from the supply, by number, or by a true shuffle. */

import { RequestError } from "../device/api.js";
import { dayWords, t } from "../language/words.js";
import { PACK } from "../rules/cards.js";
import { MAX_DEAL_NUMBER, randomDealNumber, shuffle } from "../rules/shuffle.js";
import { rulesOf } from "../session/replay.js";
import { readSupply, today } from "./supply.js";

/** @import { Choices } from "../dealing/choices.js" */
/** @import { Chosen } from "../dealing/dealer.js" */
/** @import { Scoring } from "../rules/position.js" */
/** @import { HeldDeal } from "./supply.js" */

/** Throws a `RequestError` that says why not. @param {Choices} choices @returns {Promise<Chosen>} */
export async function dealHere(choices) {
  const { game, draw = "1", passes = "unlimited", scoring } = choices;
  const rules = rulesOf({ game, draw: Number(draw), passes: Number(passes) || "unlimited" });
  if (!rules || !["none", "points", "vegas"].includes(scoring)) refuse(t("There is no such game."));
  const held = (await readSupply()).deals.filter((deal) => deal.rules === rules.name);
  const { number, grade = null, daily = null } = choices.cards ? {} : source(choices, held);
  const cards = number ? await shuffle(BigInt(number)) : listedCards(choices.cards);
  const deal = {
    ...{ game, draw: rules.draw, passes: rules.passes ?? "unlimited" },
    ...{ cards: cards.join(" "), number: number ? String(number) : null, grade, daily },
  };
  return {
    deal: /** @type {Api.SavedDeal} */ (deal),
    scoring: /** @type {Scoring} */ (scoring),
    moves: [],
  };
}

/**
 * @param {Choices} choices @param {HeldDeal[]} held
 * @returns {{number?: number | bigint, grade?: Api.Grade | null, daily?: string | null}}
 */
function source({ number, daily, difficulty = "any" }, held) {
  if (number !== undefined) return { number: dealNumber(number) };
  if (daily !== undefined) {
    if (daily > today()) {
      const day = dayWords(daily, { dateStyle: "long" });
      refuse(t("The daily deal for {day} is not out yet.", { day }));
    }
    return (
      held.find((deal) => deal.daily === daily) ?? refuse(t("That day’s deal needs a connection."))
    );
  }
  if (difficulty === "random") return { number: randomDealNumber() };
  const grades = new Set(held.flatMap(({ grade }) => grade ?? []));
  const grade = difficulty === "any" ? anyOf([...grades]) : difficulty;
  const runOut = grades.size
    ? t(
        "This device has no more such deals until it is connected. Choose another difficulty or a true shuffle.",
      )
    : t("This device has no more such deals until it is connected. Choose a true shuffle.");
  return anyOf(held.filter((deal) => deal.grade === grade)) ?? refuse(runOut);
}

/** As people paste it: `#1,896` is 1896. @param {string} text */
function dealNumber(text) {
  const [, digits] = text.match(/^\s*#?\s*(\d{1,30}|\d{1,3}(?:(?:[\s_]|, ?)\d{3})+)\s*$/) ?? [];
  const number = digits ? BigInt(digits.replace(/\D/g, "")) : 0n;
  if (number >= 1n && number <= MAX_DEAL_NUMBER) return number;
  return refuse(
    t("A deal number is a whole number from 1 to {most}.", { most: String(MAX_DEAL_NUMBER) }),
  );
}

/** Only the form that a shared link has. The other formats are the server's to read. @param {string} text */
function listedCards(text) {
  const cards = text.trim().split(/ +/);
  const isPack = cards.length === PACK.length && PACK.every((card) => cards.includes(card));
  return isPack ? cards : refuse(t("Reading a pasted deal needs a connection."));
}

/** @template Item @param {Item[]} items @returns {Item | undefined} */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

/** @param {string} reason @returns {never} */
function refuse(reason) {
  throw new RequestError(reason, 0);
}
