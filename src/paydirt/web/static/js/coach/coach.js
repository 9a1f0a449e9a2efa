/** Joins the coach's parts. */

import { review } from "../review/review.js";
import { openDialog } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { settingRow } from "../ui/sheets.js";
import { Advice } from "./advice.js";
import { Hints } from "./hints.js";
import { followOutlook } from "./outlook.js";
import { Playback } from "./playback.js";
import { Race } from "./race.js";
import { rewind } from "./rewind.js";
import { showSeenStock } from "./seen-stock.js";
import { SETTINGS } from "./settings.js";
import { showMe } from "./show-me.js";
import { Verdicts } from "./verdicts.js";

/** @import { Settings } from "../ui/settings.js" */
/** @import { Table } from "../table.js" */

/** @param {Table} table @returns What each command does. */
export function startCoach(table) {
  const { session, board, settings } = table;
  const advice = new Advice(session, board);
  const playback = new Playback(session, board);
  const verdicts = new Verdicts(session, advice);
  const hints = new Hints(table, advice, verdicts);
  const race = new Race(session, settings, playback);
  followOutlook(table, verdicts);
  showSeenStock(table);
  return {
    coach: () => openSheet(settings),
    hint: () => hints.ask(),
    fullHint: () => hints.ask(false),
    mostHome: () => hints.askForMostHome(),
    follow: () => hints.follow(),
    outlook: () => verdicts.askOutlook(),
    judgeDeal: () => verdicts.judgeDeal(),
    rewind: () => {
      playback.close();
      return rewind(table, advice, verdicts);
    },
    show: () => showMe(session, advice, verdicts, playback),
    review: () => review(table, playback),
    watch: () => race.watch(),
  };
}

/** @param {Settings} settings */
function openSheet(settings) {
  find("#coach-settings").replaceChildren(
    ...SETTINGS.map((setting) => settingRow(settings, setting)),
  );
  openDialog("#coach");
}
