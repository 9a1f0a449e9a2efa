/** The sign among the counters that always says whether the game can still be won. */

import { failure, pause } from "../device/api.js";
import { t } from "../language/words.js";
import { isWon } from "../rules/position.js";
import { find, write } from "../ui/dom.js";
import { ask } from "./asking.js";

/** @import { Table } from "../table.js" */
/** @import { Verdicts } from "./verdicts.js" */

const RETRY_MS = 5000;
const SIGNS = { winnable: t("Yes"), unwinnable: t("No"), unknown: "?", waiting: "…" };

/** @param {Table} table @param {Verdicts} verdicts */
export function followOutlook({ session, board, settings }, verdicts) {
  const sign = find("#outlook dd");
  let question = new AbortController();
  /** @type {Api.Verdict | null} */
  let latest = null;

  /** @param {keyof typeof SIGNS} state */
  function show(state) {
    sign.dataset.tone = state;
    write(sign, SIGNS[state]);
  }

  async function check() {
    question.abort();
    question = new AbortController();
    const { signal } = question;
    if (!settings.get("outlook")) return;
    if (isWon(session.position)) return show("winnable");
    try {
      const answer = await ask(session, "outlook", {}, signal, () => show("waiting"));
      if (!answer) return;
      show(answer.verdict);
      verdicts.note(answer.verdict);
      const isNews = answer.verdict === "unwinnable" && latest !== "unwinnable";
      if (isNews && session.status === "playing" && !board.isReadOnly) verdicts.tell("unwinnable");
      latest = answer.verdict;
    } catch (error) {
      failure(error);
      show("unknown");
      await pause(RETRY_MS);
      if (!signal.aborted) check();
    }
  }

  session.subscribe(({ cause }) => {
    if (cause === "opened") latest = null;
    if (cause !== "noted") check();
  });
  settings.watch(check);
}
