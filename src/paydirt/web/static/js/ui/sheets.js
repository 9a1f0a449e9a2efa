/** The two dialogs that are made from lists which other modules add to: settings and keys. */

import { cardBack } from "../art/index.js";
import { openDialog } from "./dialogs.js";
import { find, make } from "./dom.js";
import { capitalised } from "./words.js";

/** @import { Command, Commands } from "./commands.js" */
/** @import { Setting, Settings } from "./settings.js" */

/** @param {Settings} settings */
export function openSettings(settings) {
  const all = [...settings.all.values()];
  const sections = [...new Set(all.map(({ section }) => section))].map((heading) => {
    const rows = all
      .filter(({ section }) => section === heading)
      .map((setting) => settingRow(settings, setting));
    return make("section", {}, make("h3", {}, heading), ...rows);
  });
  find("#settings .columns").replaceChildren(...sections);
  openDialog("#settings");
}

/** @param {Settings} settings @param {Setting} setting */
export const settingRow = (settings, setting) =>
  (setting.choices ? choiceRow : switchRow)(settings, setting);

/** @param {Settings} settings @param {Setting} setting */
function switchRow(settings, { name, label, note }) {
  const input = make("input", { type: "checkbox", role: "switch", name });
  input.checked = Boolean(settings.get(name));
  input.onchange = () => settings.set(name, input.checked);
  const words = make("span", {}, label, note ? make("small", {}, note) : "");
  return make("label", { className: "switch" }, words, input);
}

/** @param {Settings} settings @param {Setting} setting */
function choiceRow(settings, { name, label, choices = [], swatch, note }) {
  const options = choices.map((value) => {
    const input = make("input", {
      type: "radio",
      name,
      value,
      checked: settings.get(name) === value,
    });
    input.onchange = () => settings.set(name, value);
    if (!swatch) return make("label", {}, input, make("span", {}, capitalised(value)));
    const sample = make(
      "span",
      { className: `swatch ${swatch}` },
      swatch === "back" ? cardBack() : "",
    );
    sample.dataset[swatch] = value;
    input.setAttribute("aria-label", capitalised(value));
    return make("label", { title: capitalised(value) }, input, sample);
  });
  const row = make("div", { className: "segmented" }, ...options);
  return make("fieldset", {}, make("legend", {}, label), row, note ? make("small", {}, note) : "");
}

/** @param {Commands} commands */
export function openKeys(commands) {
  for (const row of document.querySelectorAll("#keys .listed")) row.remove();
  for (const command of commands.all.values()) {
    if (!command.keys || !command.label) continue;
    find(`#keys [data-section="${command.section ?? "Game"}"]`).append(keyRow(command));
  }
  openDialog("#keys");
}

/** @param {Command} command */
function keyRow({ keys = [], keyNames, label = "" }) {
  const names =
    keyNames ?? keys.slice(0, 2).map((key) => key.split("+").map(capitalised).join("+"));
  const caps = names.map((name) => make("kbd", {}, name));
  return make("div", { className: "listed" }, make("dt", {}, ...caps), make("dd", {}, label));
}
