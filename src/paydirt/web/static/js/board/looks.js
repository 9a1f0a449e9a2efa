/** How a card looks and is spoken of, given where it lies. */

/** @import { Layout } from "./layout.js" */
/** @import { Place } from "./places.js" */

/**
 * @typedef {object} Look
 * @property {Record<string, boolean>} classes
 * @property {string | null} where What a screen reader adds to its name; null if it is unseen.
 */

/** The share of a card's width that its rank and suit need to stand side by side. */
const SIDE_BY_SIDE = 0.66;

/** @param {Place} place @param {number} depth @param {Layout} layout @returns {Look} */
export function lookOf({ kind, name, cards, faceDown }, depth, layout) {
  const { rules } = layout;
  const above = cards.length - 1 - depth;
  const showing = { stock: 1, foundation: 1, waste: rules.draw, reserve: Infinity, pile: Infinity };
  const isBuried = above >= showing[kind];
  const isTight = kind === "waste" || (kind === "reserve" && layout.reserveStep < SIDE_BY_SIDE);
  const inFan = kind === "reserve" && rules.spare === "fan";
  const isCovered = above > 0 && (kind !== "reserve" || inFan);
  const classes = {
    buried: isBuried && depth > 0,
    fanned: isTight && above > 0 && !isBuried,
    waiting: inFan && above > 0,
    "in-play": inFan && above === 0,
  };
  if (isBuried || depth < faceDown) return { classes, where: null };
  return { classes, where: isCovered ? `${name}, under ${above}` : name };
}
