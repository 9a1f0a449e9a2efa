/** The table's page: finds a game to show, and joins the parts that play it. */

import { Board } from "./board/board.js";
import { addCoach } from "./coach/index.js";
import { Hand } from "./input/hand.js";
import { followKeyboard } from "./input/keyboard.js";
import { followPointer } from "./input/pointer.js";
import { RequestError } from "./session/api.js";
import { Outbox } from "./session/outbox.js";
import { Session } from "./session/session.js";
import { Commands } from "./ui/commands.js";
import { commentate } from "./ui/commentary.js";
import { addControls } from "./ui/controls.js";
import { dealOrExplain, isDealOf, linkedWish, requestDeal, usualWish } from "./ui/dealer.js";
import { find, write } from "./ui/dom.js";
import { showEndings } from "./ui/endings.js";
import { Settings } from "./ui/settings.js";
import { playSounds } from "./ui/sounds.js";
import { showStanding } from "./ui/standing.js";
import { showStatus } from "./ui/status.js";

/** @import { View } from "./session/api.js" */

/**
 * What a feature of the table may use.
 * @typedef {{session: Session, board: Board, hand: Hand, commands: Commands, settings: Settings}} Table
 */

/** @param {View} view @returns {Table} */
function setTable(view) {
  const settings = new Settings();
  const session = new Session(view);
  const board = new Board(find("#board"), session.position);
  settings.watch(() => applyLook(settings, board));
  session.subscribe(({ cause }) => {
    if (cause === "opened") board.open(session.position, !session.hasBegun);
    else board.show(session.position);
  });
  const hand = new Hand(session, board, settings);
  const commands = new Commands(settings);
  const table = { session, board, hand, commands, settings };

  followPointer(hand);
  followKeyboard(hand, commands);
  addControls(table);
  showStatus(session, settings);
  commentate(session);
  showEndings(session, board);
  showStanding(session, settings);
  playSounds(session, settings);
  addCoach(table);

  session.open(view);
  Outbox.deliverAllBut(view.id);
  document.body.classList.add("ready");
  return table;
}

/** @param {Settings} settings @param {Board} board */
function applyLook(settings, board) {
  const { dataset } = document.documentElement;
  for (const name of ["theme", "felt", "back", "pack", "leftHanded"]) {
    dataset[name] = String(settings.get(name));
  }
  // The stock lies under the thumb on a touch screen, and on the left by tradition elsewhere.
  board.mirrored = matchMedia("(pointer: coarse)").matches !== settings.get("leftHanded");
}

async function start() {
  /** @type {{game: string | null, view: View | null}} */
  const { game, view } = JSON.parse(find("#opening").textContent ?? "");
  const linked = linkedWish(game);
  // A reload must come back to the game, and not deal the link's cards again.
  if (linked) history.replaceState(null, "", location.pathname);
  if (!linked || (view && isDealOf(view, linked))) {
    setTable(view ?? (await requestDeal(usualWish(game))));
  } else if (view?.result === "playing") {
    await dealOrExplain(setTable(view).session, linked);
  } else {
    setTable(await requestDeal(linked));
  }
}

start().catch((error) => {
  if (!(error instanceof RequestError)) throw error;
  write(find("#no-deal p"), error.message);
  find("#no-deal").hidden = false;
});
