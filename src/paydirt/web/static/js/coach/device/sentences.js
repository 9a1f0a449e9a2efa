/** What a hint with no connection can say, from the table in coach/sentences.py. */

import { cardName } from "../../rules/cards.js";

/** @import { Card } from "../../rules/cards.js" */
/** @typedef {{code: keyof typeof SENTENCES, values: Record<string, Card | number>}} Sentence */

export const SENTENCES = {
  wins: "Wins the game.",
  turns_up: "Turns up a card.",
  turns_up_tallest: "Turns up a card in the tallest pile.",
  turns_up_last: "Turns up the last face-down card of the tableau.",
  starts_foundation: "Starts a foundation.",
  clears_space: "Clears a space.",
  clears_space_for: "Clears a space for the {card}.",
  frees_for_home: "Frees the {card} for its foundation.",
  frees_to_move: "Frees the {card}, which has a place to go.",
  lets_follow: "Lets the {card} follow it home.",
  makes_place: "Makes a place for a card still to come.",
  makes_place_for: "Makes a place for the {card}.",
  brings_into_play: "Brings the {card} into play.",
  uncovers: "Uncovers the {card}.",
  uncovers_for: "Uncovers the {card} to take the {other}.",
  builds_up: "Builds up its foundation.",
  takes_back: "Brings a card back to build on.",
  takes_from_waste: "Takes a card out of the waste.",
  builds_down: "Builds down the tableau.",
  fills_space: "Fills a space.",
  looks: "Shows what the stock has next.",
  starts_pass: "Starts another pass.",
  card_next: "Brings up the {card}.",
  card_draws_away: "The {card} is {count} draws away.",
  card_next_pass: "The {card} comes up on the next pass.",
  unseen_next: "Brings up a card worth playing.",
  unseen_draws_away: "A card worth playing is {count} draws away.",
  unseen_next_pass: "A card worth playing comes up on the next pass.",
  leave: "Leave the {card} where it is for now.",
  leave_too: "Leave the {card} too.",
  leave_place: "Leave the {card}: the {parent} is needed for the {other}.",
  leave_space: "Leave the {card}: the space is needed for the {other}.",
  leave_parent: "Leave the {card}: it would cover the {parent}, which goes home first.",
  leave_to_build: "Leave the {card}: it is needed to take the {other}.",
  leave_to_reach: "Leave the {card}: taking it now would put the {other} out of reach.",
  nothing_useful: "No useful move was found.",
};

/** @param {Sentence["code"]} code @param {Sentence["values"]} [values] @returns {Sentence} */
export const say = (code, values = {}) => ({ code, values });

/** @param {Sentence} sentence */
export const english = ({ code, values }) =>
  SENTENCES[code].replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "string" ? cardName(value) : String(value);
  });
