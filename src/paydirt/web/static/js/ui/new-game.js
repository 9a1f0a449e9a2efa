/** The dialog that chooses a game, its rules and a deal. */

import { RequestError } from "../session/api.js";
import { deal, gamesInProgress, rememberWish, usualWish } from "./dealer.js";
import { closeDialogs, openDialog } from "./dialogs.js";
import { find, write } from "./dom.js";

/** @import { View } from "../session/api.js" */
/** @import { Session } from "../session/session.js" */

/** @param {Session} session @returns {() => void} Opens the dialog. */
export function newGameDialog(session) {
  /** @type {HTMLFormElement} */
  const form = find("#new-game-form");
  /** @type {HTMLDetailsElement} */
  const particular = find("details", form);
  /** @type {HTMLTextAreaElement} */
  const typed = find("textarea", form);
  const [problem, resume] = [find("#deal-problem"), find("#resume")];
  /** @type {View[]} */
  let others = [];
  let isDealing = false;

  const chosen = () =>
    /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  const resumable = () => others.find(({ game }) => game === chosen().game);
  const namedDeal = () => (particular.open ? typed.value.trim() : "");

  function update() {
    const hasStock = find("[name=game]:checked", form).dataset.spare === "stock";
    for (const row of form.querySelectorAll("fieldset")) {
      if (row.matches(".for-stock")) row.disabled = !hasStock;
      if (row.matches(".for-catalogue")) row.disabled = namedDeal() !== "";
    }
    const isProven = !namedDeal() && chosen().difficulty !== "random";
    const promise = isProven ? "Every deal is proven winnable." : "This deal may be unwinnable.";
    write(find("#deal-promise"), promise);
    resume.hidden = !resumable();
    write(problem, "");
  }

  async function submit() {
    const text = namedDeal();
    // A pack in digits is far longer than any deal number.
    const named = text && { [/^#?[\d\s,_]{1,40}$/.test(text) ? "number" : "cards"]: text };
    if (!(await deal(session, { ...chosen(), ...named }))) return;
    rememberWish(chosen());
    closeDialogs();
  }

  form.oninput = update;
  particular.ontoggle = update;
  typed.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    form.requestSubmit();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (isDealing) return;
    isDealing = true;
    try {
      await submit();
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      write(problem, error.message);
      problem.scrollIntoView({ block: "nearest" });
    } finally {
      isDealing = false;
    }
  };
  resume.onclick = () => location.assign(`/play/${chosen().game}`);

  return async () => {
    for (const [name, value] of Object.entries(usualWish(session.view.game))) {
      /** @type {RadioNodeList} */ (form.elements.namedItem(name)).value = value;
    }
    typed.value = "";
    particular.open = false;
    others = [];
    update();
    openDialog("#new-game");
    const views = await gamesInProgress().catch(() => []);
    others = views.filter(({ id, result }) => id !== session.view.id && result === "playing");
    resume.hidden = !resumable();
  };
}
