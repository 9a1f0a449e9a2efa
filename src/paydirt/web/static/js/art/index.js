/**
 * Card art. `cardFace("7H")` and `cardBack()` each return a new, decorative SVG element that is as
 * wide as its parent, in the ratio 5:7, with its own paper, edge and corners (`--card-radius`) but
 * no shadow. Their styles are in css/cards.css, which base.html links.
 *
 * - Rank and suit lie side by side in the top fifth of a face.
 * - Inside an element of class `fanned` the suit moves under the rank, and the left 30% is enough.
 * - On phones a face is simpler and bolder. Class `small-cards` on an ancestor asks for that anywhere.
 * - `suitMark("H")` and `rankMark("K")` are bare shapes in the current colour, for empty places.
 *
 * js/theme.js sets <html>'s `data-theme`, `data-felt`, `data-back` and `data-pack` ("two-colour" or
 * "four-colour") from the fields of those names in the JSON under "paydirt.settings" in local
 * storage. Class `felt` paints the cloth. templates/art.html makes the same elements on the server.
 */

const SPRITE = new URL("../../art/cards.svg", import.meta.url).pathname;
const CARD_BOX = "0 0 200 280";

/** The values of `data-felt` and `data-back` on <html>, or on a swatch. The first is the default. */
export const FELTS = ["pine", "river", "claret", "slate"];
export const BACKS = ["garnet", "midnight", "spruce", "bullion"];

/** @param {string} card Such as "7H" or "TS". */
export function cardFace(card) {
  const suit = card.slice(1);
  return drawing(`card-face suit-${suit}`, CARD_BOX, [
    part(`full-${card}`, "face-full"),
    part(`small-${card}`, "face-small"),
    part(suit, "face-suit"),
  ]);
}

export function cardBack() {
  return drawing("card-back", CARD_BOX, []);
}

/** @param {string} suit One of C, D, H and S. */
export function suitMark(suit) {
  return drawing("mark", "-52 -52 104 104", [part(suit)]);
}

/** @param {string} rank One of A, 2 to 9, T, J, Q and K. */
export function rankMark(rank) {
  return drawing("mark", "-6 -2 45 45", [part(`rank-${rank}`)]);
}

/**
 * @param {string} className
 * @param {string} viewBox
 * @param {SVGElement[]} parts
 */
function drawing(className, viewBox, parts) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  svg.append(...parts);
  return svg;
}

/**
 * @param {string} id
 * @param {string} [className]
 */
function part(id, className) {
  const use = document.createElementNS("http://www.w3.org/2000/svg", "use");
  use.setAttribute("href", `${SPRITE}#${id}`);
  if (className) use.setAttribute("class", className);
  return use;
}
