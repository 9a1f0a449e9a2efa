/** How a game ends: the offer to finish, the win, and having no useful move left. */

import { celebrate } from "../board/celebration.js";
import { find, write } from "./dom.js";
import { announce } from "./notices.js";
import { dealWords } from "./status.js";
import { clockFace, signed } from "./words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Session } from "../session/session.js" */

/** @param {Session} session @param {Board} board */
export function showEndings(session, board) {
  const [won, stuck, finish] = [find("#won"), find("#stuck"), find("#finish")];
  let wasPlayed = false;
  let isDismissed = false;
  let endShow = () => {};

  function update() {
    const status = board.isReadOnly ? null : session.status;
    document.body.dataset.status = session.status;
    finish.hidden = status !== "playing" || !session.game.canFinish;
    if (status === "won") showResult(session);
    else endShow();
    // Cycling the stock asks the server anew each time, and the panel should not blink meanwhile.
    const isStillStuck = status === "playing" && !stuck.hidden && session.view.status === "stuck";
    const isStuck = status === "stuck" || isStillStuck;
    if (session.view.status !== "stuck") isDismissed = false;
    const advice = session.view.proven ? "This deal can be won, so there was a way." : "";
    write(find("#stuck-advice"), advice);
    if (reveal(stuck, isStuck && !isDismissed)) announce("No useful moves are left.");
    if (reveal(won, status === "won") && wasPlayed && !session.view.shown) applaud();
  }

  async function applaud() {
    const { game } = session;
    won.classList.add("awaited");
    await Promise.allSettled(board.element.getAnimations({ subtree: true }).map((a) => a.finished));
    won.classList.remove("awaited");
    if (session.game !== game || won.hidden) return;
    won.focus({ preventScroll: true });
    endShow = celebrate(board, wreathAround(won, board.element));
  }

  session.subscribe(({ cause }) => {
    if (cause !== "stored" && cause !== "delayed") wasPlayed = cause === "played";
    if (cause === "opened") isDismissed = false;
    update();
  });
  board.addEventListener("exhibit", () => {
    wasPlayed = false;
    update();
  });
  addEventListener("resize", () => endShow());
  board.element.addEventListener("pointerdown", () => endShow());
  find(".close", stuck).onclick = () => {
    isDismissed = true;
    update();
  };
}

/** @param {HTMLElement} panel @param {boolean} shown @returns {boolean} Whether it has just appeared. */
function reveal(panel, shown) {
  const appears = shown && panel.hidden === true;
  panel.hidden = !shown;
  return appears;
}

/** @param {Session} session */
function showResult({ view, game, clock, score }) {
  write(find("#won-title"), view.shown ? "Played out" : "Paydirt!");
  const verdict = view.shown ? "That is how it is won" : `You won ${view.rules.title}`;
  write(find("#won-deal"), view.proven ? `${verdict} · ${dealWords(view)}` : verdict);
  write(find("#won-time"), clockFace(clock.seconds));
  write(find("#won-moves"), String(game.moves.length));
  write(find("#won-score"), score === null ? "" : signed(score));
  find("#won-score-row").hidden = score === null;
}

/**
 * Round the panel if that is in the middle of the table, else in the room above or beside it.
 * @param {Element} panel @param {Element} table
 */
function wreathAround(panel, table) {
  const [inner, outer] = [panel.getBoundingClientRect(), table.getBoundingClientRect()];
  const [above, below] = [inner.top - outer.top, outer.bottom - inner.bottom];
  const [left, right] = [inner.left - outer.left, outer.right - inner.right];
  const width = right > 2 * left ? right : outer.width;
  const height = above > 2 * below ? above : outer.height;
  return { x: outer.width - width / 2, y: height / 2, radius: Math.min(width, height) * 0.39 };
}
