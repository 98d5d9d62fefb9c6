import { flagControl, selectControl, textControl } from "../parts/controls.js";
import { element, heading } from "../parts/elements.js";
import { Form } from "../parts/form.js";
import { change } from "../parts/messages.js";
import { guardChanges, showPage } from "../parts/router.js";
import { ask } from "../parts/server.js";
import { languages, translate } from "../parts/text.js";

const colours = ["#9a3524", "#a9740a", "#3d6b35", "#1f6f78", "#2f5496", "#6b3f8f"];

/** Each language under its own name. */
export function languageControl() {
  /** @param {string} code */
  const nameOf = (code) => new Intl.DisplayNames(code, { type: "language" }).of(code) || code;
  return selectControl(languages.map((code) => [code, nameOf(code).replace(/^./, (first) => first.toUpperCase())]));
}

/** @returns {EditorControl} The editor takes the colour at once, to show what it is like. */
function colourControl() {
  let colour = "";
  const input = element("input", { type: "color", input: () => set(input.value) });
  /** @param {EditorValue} value */
  function set(value) {
    colour = String(value);
    input.value = colour || colours[0];
    document.documentElement.style.setProperty("--brand", colour);
  }
  const swatches = colours.map((value) => {
    const swatch = element("button", { type: "button", "aria-label": value, click: () => set(value) });
    swatch.style.background = value;
    return swatch;
  });
  return { element: element("div", { class: "swatches" }, input, ...swatches), input, get: () => colour, set };
}

/** @type {EditorPage} */
export const page = {
  name: "settings",
  icon: "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  async render() {
    const form = new Form((await ask("settings")).values);
    const fields = [
      form.field("title", textControl()),
      form.field("description", textControl()),
      form.field("language", languageControl()),
      form.field("accent", colourControl()),
      form.field("reading_log", flagControl()),
    ];
    guardChanges(() => form.isChanged);
    const save = () => change("settings/save", form.changes).then(() => showPage(true));
    return [heading(translate("page_settings")), form.render(save, fields, "save")];
  },
};
