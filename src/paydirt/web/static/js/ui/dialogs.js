/** Modal dialogs. The browser traps the focus, closes them on Escape and gives the focus back. */

import { find } from "./dom.js";

/** Resolves, once it closes, to the value of the button that closed it. @param {string} selector */
export function openDialog(selector) {
  /** @type {HTMLDialogElement} */
  const dialog = find(selector);
  dialog.returnValue = "";
  dialog.showModal();
  dialog.onpointerdown = (event) => {
    if (event.target === dialog && isOutside(dialog, event)) dialog.close();
  };
  return /** @type {Promise<string>} */ (
    new Promise((resolve) => {
      dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
    })
  );
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {Element} dialog @param {PointerEvent} event */
function isOutside(dialog, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}
