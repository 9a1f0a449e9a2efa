/** Every sentence that the page's scripts say. A card or a place is given by its name. */

const percent = new Intl.NumberFormat("en", { style: "percent" });

/** @typedef {(name: string) => string} Naming */

export const WORDS = {
  // Entering
  /** @type {Naming} */
  whichOn: (place) => `Which card is face up on ${place}?`,
  /** By the kind of place. @type {Record<string, (number: number, place: string) => string>} */
  whichIn: {
    pile: (number, pile) => `Which is card ${number} of ${pile}, counting from the deepest?`,
    stock: (number) => `Which is card ${number} of the stock, in the order of drawing?`,
    waste: (number) => `Which is card ${number} of the waste, counting from the deepest?`,
    fan: (number) => `Which is card ${number} of the fan, counting from the end that plays?`,
    bouquet: (number) => `Which is card ${number} of the bouquet, in any order?`,
  },
  /** @type {Naming} */
  whichHome: (place) => `Which card is on top of the ${place}?`,
  /** @type {Naming} */
  isEmpty: (place) => `There is no card on ${place}. Add one with +.`,
  ready: "Press Solve, or tap a place to change it. What you leave out is unknown.",
  noCardLeft: "Every card has a place. Take one from somewhere else first.",
  /** @type {Naming} */
  isUsed: (card) => `The ${card} cannot go here: it is in use, or does not fit.`,
  /** @type {(number: number, card: string) => string} */
  chip: (number, card) => `Card ${number}: ${card}`,
  /** @type {(number: number, card: string) => string} */
  chipBelow: (number, card) => `Card ${number}, face down: ${card}`,
  unknownCard: "unknown",
  /** @type {Naming} */
  knownBelow: (place) => `${place}, face down`,
  /** @type {Record<string, string>} */
  spares: { stock: "the stock", waste: "the waste", fan: "the fan", bouquet: "the bouquet" },

  // Turning up
  /** @type {Naming} */
  whichTurnedUp: (place) => `Which card turned up on ${place}?`,
  /** @type {Naming} */
  whichUnder: (card) => `Which card is under the ${card}, in the waste?`,
  nameItFirst: "First say which card turned up.",

  // Advice
  thinking: "Thinking…",
  won: "That is the game won.",
  /** @type {(moves: number) => string} */
  winnable: (moves) =>
    moves === 1 ? "One more move wins the game." : `This game can be won, in ${moves} more moves.`,
  unwinnable: "No line of play wins from here.",
  lostAnyhow: "No line of play wins from here, however the unknown cards lie.",
  goBack: "Back takes a move back, and keeps the cards that you have named.",
  undecided:
    "The solver ran out of time, so this game may be won or lost. Make a move, or try again.",
  noWayOn: "No way to turn up another card was found.",
  /** An estimate is never shown as a certainty. @type {(chance: number) => string} */
  chance: (chance) =>
    `The chance of a win is about ${percent.format(Math.min(Math.max(chance, 0.01), 0.99))}.`,
  winnableAnyhow: "This game can be won, however the unknown cards lie.",
  practising: "Practice: tap a card to move it, or the stock to draw. Nothing is recorded.",
  whichMove: "Which move did you make? You can also tap its card.",
  noMoves: "No move is left.",
  /** @type {Naming} */
  whereTo: (card) => `Where does the ${card} go?`,
  /** @type {Naming} */
  nowhere: (card) => `The ${card} has nowhere to go.`,
  isFaceDown: "That card is face down.",

  // Steps
  /** @type {(times: number) => string} */
  draw: (times) => (times === 1 ? "Draw." : `Draw ${times} times.`),
  /** @type {(times: number, card: string) => string} */
  drawTo: (times, card) =>
    times === 1 ? `Draw: the ${card} shows.` : `Draw ${times} times: the ${card} shows.`,
  redeal: "Turn the waste over.",
  /** @type {Naming} */
  sendHome: (card) => `Move the ${card} to its foundation.`,
  /** @type {(card: string, pile: number) => string} */
  moveCard: (card, pile) => `Move the ${card} to pile ${pile}.`,
  /** @type {(card: string, pile: number) => string} */
  moveRun: (card, pile) => `Move the ${card} and its run to pile ${pile}.`,
  /** @type {(card: string, pile: number) => string} */
  takeBack: (card, pile) => `Take the ${card} back from its foundation to pile ${pile}.`,

  // The main button
  solve: "Solve",
  next: "Next",
  tryAgain: "Try again",
  showSteps: "Steps",

  // Links, pasting and the server
  copied: "The link is copied. It opens this game, with all that is known of it.",
  copyByHand: "The link to this game is in the address bar.",
  damagedLink: "That link is damaged or cut short, so its game cannot be shown.",
  cleared: "This is a new board. Undo brings the last one back.",
  /** @type {(most: number) => string} */
  tooLong: (most) => `That is too long for one game. The limit is ${most} characters.`,
  noConnection: "The server cannot be reached. Your work is kept.",
};
