/** Giving a game up from History. */

import { request } from "../device/api.js";
import { refresh, sender } from "../device/sending.js";
import { t } from "../language/words.js";
import { openDialog } from "../ui/dialogs.js";
import { find, write } from "../ui/dom.js";
import { report } from "./outcome.js";

const confirm = find("#give-up");

for (const button of document.querySelectorAll("[data-give-up]")) {
  const id = button.getAttribute("data-give-up") ?? "";
  button.addEventListener("click", () => {
    write(find("#giving-up-game"), find(`#game-${id} strong`).textContent ?? "");
    write(find("#giving-up .outcome"), "");
    confirm.onclick = () => report(confirm, () => giveUp(id));
    openDialog("#giving-up");
  });
}

/** @param {string} id */
async function giveUp(id) {
  // A move that arrived afterwards would take the game up again.
  await sender.deliver(id);
  await request(`/api/games/${id}/give-up`, {});
  await refresh(id);
  location.reload();
  return t("Given up.");
}
