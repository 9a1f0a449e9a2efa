/** The coach's settings. */

/** @import { Setting } from "../ui/settings.js" */

/** @type {Setting[]} */
export const SETTINGS = [
  {
    name: "opponent",
    section: "Coach",
    label: "Against the computer",
    initial: "off",
    choices: ["off", "beginner", "practised", "expert"],
    note: "It plays your deal once, and never peeks.",
  },
  {
    name: "fairHints",
    section: "Coach",
    label: "Fair hints",
    initial: false,
    note: "From the computer player, which sees only what you do. They can lose.",
  },
  {
    name: "outlook",
    section: "Coach",
    label: "Always show if I can still win",
    initial: false,
    note: "It tells you the moment that a game is lost.",
  },
  {
    name: "seenStock",
    section: "Coach",
    label: "Show the stock cards I have seen",
    initial: false,
    note: "In a row under the table, in their threes.",
  },
];
