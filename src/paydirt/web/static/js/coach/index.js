/** The coach's settings and commands. The code behind them loads after the first paint. */

import { isWon } from "../rules/position.js";
import { wasNamed } from "../ui/dealer.js";
import { find } from "../ui/dom.js";
import { toast } from "../ui/notices.js";

/** @import { Session } from "../session/session.js" */
/** @import { Table } from "../table.js" */
/** @typedef {ReturnType<typeof import("./coach.js").startCoach>} Coach */

export const SECTION = "Coach";

const SETTINGS = [
  {
    name: "opponent",
    label: "Against the computer",
    initial: "off",
    choices: ["off", "beginner", "practised", "expert"],
    note: "It plays your deal once, and never peeks.",
  },
  {
    name: "fairHints",
    label: "Fair hints",
    initial: false,
    note: "From the computer player, which sees only what you do. They can lose.",
  },
  {
    name: "outlook",
    label: "Always show if I can still win",
    initial: false,
    note: "It tells you the moment that a game is lost.",
  },
];

/** Whether seeing the computer's game would spoil nothing. @param {Session} session */
export const isOver = ({ status, view }) =>
  status !== "playing" || !["playing", "unplayed"].includes(view.result);

/** @param {Table} table */
export function addCoach(table) {
  const { session, board, commands, settings } = table;
  for (const setting of SETTINGS) settings.define({ ...setting, section: SECTION });
  /** @type {Promise<Coach> | undefined} */
  let coach;
  const load = () => (coach ??= import("./coach.js").then(({ startCoach }) => startCoach(table)));
  /** @param {keyof Coach} deed */
  const run = (deed) =>
    load().then(
      (loaded) => loaded[deed](),
      () => toast("The coach could not be loaded. Reload the page to try again."),
    );

  const inPlay = () => !board.isReadOnly && !isWon(session.position);
  const hasMoves = () => session.game.turns.length > 0;
  const isRacing = () => settings.get("opponent") !== "off";
  /** @type {(name: keyof Coach, enabled: () => boolean, label?: string, key?: string) => void} */
  const add = (name, enabled, label, key) =>
    commands.add({ name, enabled, label, keys: key ? [key] : undefined, run: () => run(name) });
  add("hint", inPlay, "Hint", "h");
  add("follow", inPlay, "Play the hinted move", "g");
  add("outlook", inPlay, "Can I still win?", "o");
  add("coach", () => true, "The coach: rewind, show me, review", "c");
  add("rewind", () => hasMoves() && !isWon(session.position));
  add("show", inPlay);
  add("review", hasMoves);
  add("watch", () => isRacing() && isOver(session));

  // The room for these is taken at once, so that no card shifts when the code arrives.
  settings.watch(() => {
    find("#race").hidden = !isRacing();
    find("#outlook").hidden = !settings.get("outlook");
    commands.refresh();
    if (isRacing() || settings.get("outlook")) load().catch(() => {});
  });

  let wantsReview = new URLSearchParams(location.search).has("review");
  session.subscribe(({ cause }) => {
    // A move has just been stored, so this is a good moment to fetch the code.
    if (cause === "stored") load().catch(() => {});
    if (cause !== "opened") return;
    if (wantsReview) run("review");
    else if (wasNamed(session.view)) run("judgeDeal");
    wantsReview = false;
  });
}
