/** What was special about a win, and whether it is time for a harder deal. */

import { t, tn } from "../language/words.js";

/** The solver's count is worth telling to a player who came within a tenth of it. */
const NEAR = 1.1;
const WINS_TO_MOVE_UP = 3;
/** So many of a tally's last results are sure to follow one another. */
const LATEST = 10;
/** @type {Record<string, string | undefined>} */
const NEXT_GRADE = { easy: "medium", medium: "hard" };

/** Only what still holds, so an old win claims nothing since outdone. @param {string} id @param {Api.Tally} tally */
export function featsOf(id, { streak, results }) {
  const wins = results.filter(({ won }) => won);
  const ours = wins.find((win) => win.id === id);
  if (!ours) return [];
  if (wins.length === 1) return [t("Your first win.")];
  const rivals = wins.filter((win) => win !== ours && win.rules === ours.rules);
  const isInARow = streak > 1 && results.at(-1) === ours;
  return [
    bestOf(ours, rivals),
    isInARow ? tn("{count} win in a row.", "{count} wins in a row.", { count: streak }) : "",
  ].filter(Boolean);
}

/** @param {Api.Decided} ours @param {Api.Decided[]} rivals */
function bestOf(ours, rivals) {
  if (!rivals.length) return t("Your first win with these rules.");
  // The clock shows whole seconds.
  const isFastest = rivals.every(({ seconds }) => Math.floor(ours.seconds) < Math.floor(seconds));
  const isShortest = rivals.every(({ moves }) => ours.moves < moves);
  if (isFastest && isShortest) return t("Your best time and fewest moves with these rules.");
  if (isFastest) return t("Your best time with these rules.");
  return isShortest ? t("Your fewest moves with these rules.") : "";
}

/** @param {number} moves @param {number} solvers */
export function besideTheSolver(moves, solvers) {
  if (moves < solvers) return t("You beat the solver’s {solvers} moves.", { solvers });
  if (moves === solvers) return t("You matched the solver’s {solvers} moves.", { solvers });
  if (moves > solvers * NEAR) return "";
  return t("You came close to the solver’s {solvers} moves.", { solvers });
}

/**
 * The next grade, if this win ends a run with three at the player's usual one.
 * @param {string} id @param {Api.Tally} tally @param {string} usual
 */
export function gradeEarned(id, { streak, results }, usual) {
  const run = streak ? results.slice(-Math.min(streak, LATEST)) : [];
  const last = run.at(-1);
  const count = run.filter(({ grade }) => grade === usual).length;
  const isEarned = last?.id === id && last.grade === usual && count >= WINS_TO_MOVE_UP;
  return (isEarned && NEXT_GRADE[usual]) || null;
}
