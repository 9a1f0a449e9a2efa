/** Fits a plan to the screen, and says where each card lies. Lengths are in pixels. */

import {
  BACK_STEP,
  CARD_HEIGHT,
  FACE_STEP,
  plansFor,
  RESERVE_ROW_STEP,
  WASTE_STEP,
} from "./plans.js";

/** @import { RuleSet } from "../rules/position.js" */
/** @import { Place } from "./places.js" */
/** @typedef {{x: number, y: number}} Point */

const GAPS = [0.2, 0.17, 0.14, 0.11, 0.08];
const TIGHTEST = GAPS[GAPS.length - 1];
const LARGEST_CARD = 190;
/** How much larger its cards must be for a less familiar plan to be chosen. */
const WORTH_A_CHANGE = 1.08;
const FINGER = 30;

export class Layout {
  /**
   * @param {RuleSet} rules
   * @param {{width: number, height: number, mirrored: boolean}} room
   *   Mirrored, the stock or reserve lies on the right.
   */
  constructor(rules, { width, height, mirrored }) {
    const margin = Math.max(4, Math.min(width, height) / 64);
    /** @param {import("./plans.js").Plan} plan */
    const fitting = ({ across, down }) =>
      Math.min((width - 2 * margin) / across, (height - 2 * margin) / down, LARGEST_CARD);
    const planWith = plansFor(rules).reduce((best, next) =>
      fitting(next(TIGHTEST)) > fitting(best(TIGHTEST)) * WORTH_A_CHANGE ? next : best,
    );

    this.rules = rules;
    this.mirrored = mirrored;
    this.cardWidth = Math.max(1, Math.floor(fitting(planWith(TIGHTEST))));
    this.cardHeight = this.cardWidth * CARD_HEIGHT;
    this.gap = GAPS.find((gap) => fitting(planWith(gap)) >= this.cardWidth) ?? TIGHTEST;
    this.plan = planWith(this.gap);
    this.left = (width - this.plan.across * this.cardWidth) / 2;
    const spareHeight = height - 2 * margin - this.plan.down * this.cardWidth;
    this.top = margin + Math.min(spareHeight / 12, this.cardWidth / 3);
    this.bottom = height - margin;
  }

  /** Where a place's first card lies. @param {Place} place @returns {Point} */
  slot({ kind, index }) {
    if (kind === "pile") return this.#point("tableau", index * (1 + this.gap), 0);
    if (kind !== "foundation") return this.#point(kind, 0, 0);
    const columns = this.plan.foundationColumns;
    const row = Math.floor(index / columns);
    const x = (index % columns) * (1 + this.gap);
    return this.#point("foundations", x, row * (CARD_HEIGHT + this.gap));
  }

  /** Where each of a place's cards lies. @param {Place} place @returns {Point[]} */
  spots(place) {
    const { x, y } = this.slot(place);
    const offset = this.#offsets(place, (this.bottom - y) / this.cardWidth);
    return place.cards.map((_, depth) => {
      const [across, down] = offset(depth);
      return {
        x: Math.round(x + across * this.cardWidth),
        y: Math.round(y + down * this.cardWidth),
      };
    });
  }

  /** @param {Place} place @param {number} room @returns {(depth: number) => number[]} */
  #offsets(place, room) {
    const { kind, cards, faceDown } = place;
    if (kind === "pile") {
      const [back, face] = this.#pileSteps(place, room - CARD_HEIGHT);
      return (depth) => [
        0,
        Math.min(depth, faceDown) * back + Math.max(depth - faceDown, 0) * face,
      ];
    }
    if (kind === "waste") {
      const squared = Math.max(cards.length - this.rules.draw, 0);
      return (depth) => [Math.max(depth - squared, 0) * WASTE_STEP, 0];
    }
    if (kind === "reserve") {
      const columns = this.plan.reserveColumns;
      const step = (this.plan.areas.reserve.width - 1) / (columns - 1);
      return (depth) => [(depth % columns) * step, Math.floor(depth / columns) * RESERVE_ROW_STEP];
    }
    // A stock is as thick as its cards are many.
    return (depth) => [0, kind === "stock" ? Math.floor(depth / 6) * -0.016 : 0];
  }

  /**
   * A pile that outgrows its room tightens its backs first, then its faces.
   * @param {Place} pile @param {number} room For the covered cards.
   */
  #pileSteps({ cards, faceDown }, room) {
    const covered = Math.max(cards.length - faceDown - 1, 0);
    const easy = clamp(FINGER / this.cardWidth, FACE_STEP + 0.04, 0.56);
    const back = clamp((room - covered * easy) / (faceDown || 1), BACK_STEP, easy * 0.38);
    return [back, Math.min(easy, (room - faceDown * back) / (covered || 1))];
  }

  /** @param {string} name @param {number} across @param {number} down @returns {Point} */
  #point(name, across, down) {
    const area = this.plan.areas[name];
    const x = this.mirrored ? this.plan.across - area.x - area.width : area.x;
    return {
      x: Math.round(this.left + (x + across) * this.cardWidth),
      y: Math.round(this.top + (area.y + down) * this.cardWidth),
    };
  }
}

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
