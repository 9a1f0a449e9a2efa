/** The review: a game's timeline, and the move that threw it away. */

import { ask, COMPILING } from "../coach/asking.js";
import { movePhrase } from "../coach/words.js";
import { failure } from "../device/api.js";
import { readMove } from "../rules/moves.js";
import { isWon } from "../rules/position.js";
import { find, write } from "../ui/dom.js";

/** @import { Board } from "../board/board.js" */
/** @import { Move } from "../rules/moves.js" */
/** @import { Position } from "../rules/position.js" */
/** @import { Table } from "../table.js" */
/** @import { Playback } from "../coach/playback.js" */

/**
 * @typedef {Api.MistakeAnswer} Mistake
 * @typedef {Omit<Api.ReviewAnswer, "revision">} Review
 */

const UNREVIEWED = {
  last_winnable: null,
  first_lost: null,
  mistake: null,
  solver_move_count: null,
};

/** @param {Table} table @param {Playback} playback */
export async function review({ session, board }, playback) {
  const { moves, positions } = session.game;
  /** @type {Review} */
  let found = { moves, ...UNREVIEWED };
  let isReady = false;

  /** @param {number} made */
  function onStep(made) {
    const mistake = found.mistake?.number === made + 1 ? found.mistake : null;
    board.highlight(mistake?.better ?? null);
    board.mark("blamed", mistake ? [movedElement(board, mistake.move)] : []);
    const standing = isReady ? standingAt(found, made) : "";
    find("#caption-remark").dataset.standing = standing;
    return { remark: standing, ...(mistake && { phrase: [`Before move ${mistake.number}`] }) };
  }

  const programme = { title: "Review", start: positions[0], moves, onStep };
  const signal = playback.open({ kind: "review", ...programme }, moves.length);
  signal.onabort = () => board.mark("blamed", []);
  showFindings(found, playback);
  summarise("Looking over the game…", "");
  try {
    const onWait = (/** @type {boolean} */ isCompiling) =>
      summarise("Looking over the game…", isCompiling ? COMPILING : "");
    found = await ask(session, "review", {}, signal, onWait);
  } catch (error) {
    return summarise("No review just now", failure(error).message);
  }
  if (!found) return;
  if (found.moves.join() !== moves.join()) return session.refresh();
  isReady = true;
  summarise(...summaryOf(found, session.position));
  showFindings(found, playback);
  const isUntouched = playback.made === moves.length;
  if (found.mistake && isUntouched) playback.goTo(found.mistake.number - 1);
  else if (!playback.isPlaying) playback.goTo(playback.made);
}

/** @param {Review} review @param {number} made */
function standingAt({ last_winnable, first_lost }, made) {
  if (last_winnable !== null && made <= last_winnable) return "Winnable";
  return first_lost !== null && made >= first_lost ? "Lost" : "Undecided";
}

/** @param {Review} review @param {Position} end @returns {[string, string]} */
function summaryOf({ moves, last_winnable, first_lost, mistake }, end) {
  if (isWon(end)) return ["Won", "No move in this line threw the game away."];
  if (last_winnable === moves.length)
    return ["Still winnable", "No move so far has thrown it away."];
  if (first_lost === 0) return ["This deal could never be won", "No move of yours is to blame."];
  if (mistake) {
    const opinion = secondOpinion(mistake.computer_too, end.rules.face_down);
    return [`Move ${mistake.number} threw the game away`, opinion];
  }
  const known = [
    last_winnable === null ? "" : `It could be won ${afterMove(last_winnable)}.`,
    first_lost === null ? "" : `It was lost ${afterMove(first_lost)}.`,
    "The solver could not decide the rest in time, so no move is blamed.",
  ];
  return ["Undecided", known.join(" ").trim()];
}

/** With every card in view there is no luck to blame. @param {boolean} agrees @param {boolean} hasHiddenCards */
function secondOpinion(agrees, hasHiddenCards) {
  if (!hasHiddenCards)
    return `The expert computer player would ${agrees ? "also" : "not"} have played it.`;
  return agrees
    ? "Bad luck: without peeking, the expert computer player sees nothing better."
    : "A slip: even without peeking, the expert computer player prefers another move.";
}

/** @param {number} made */
const afterMove = (made) => (made ? `after move ${made}` : "as it was dealt");

/** @param {string} headline @param {string} detail */
function summarise(headline, detail) {
  write(find("#review-headline"), headline);
  write(find("#review-detail"), detail);
}

/** @param {Review} review @param {Playback} playback */
function showFindings({ moves, last_winnable, first_lost, mistake, solver_move_count }, playback) {
  const count = moves.length;
  const { style } = playback.timeline;
  const along = (/** @type {number} */ made) => String(made / (count || 1));
  style.setProperty("--winnable", along((last_winnable ?? -count - 1) + 0.5));
  style.setProperty("--lost", along((first_lost ?? 2 * count + 1) - 0.5));
  write(find("#review-yours"), String(count));
  write(find("#review-solvers"), String(solver_move_count ?? "–"));
  find("#review-rewind").hidden = last_winnable === null || first_lost === null;
  find("#mistake").hidden = !mistake;
  if (!mistake) return;
  showMistake(mistake, playback.positions[mistake.number - 1]);
  find("#mistake").onclick = () => playback.goTo(mistake.number - 1);
}

/** @param {Mistake} mistake @param {Position} before */
function showMistake({ move, better }, before) {
  find("#mistake-played").replaceChildren(...movePhrase(before, move));
  find("#mistake-better").replaceChildren(
    ...(better ? movePhrase(before, better) : ["Another move"]),
  );
}

/** @param {Board} board @param {Move} move */
function movedElement(board, move) {
  const card = readMove(move)?.card;
  return card ? board.piece(card).element : board.topOf(board.place("stock"));
}
