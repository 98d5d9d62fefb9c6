import { rowsOf } from "../parts/books.js";
import { button, element, heading } from "../parts/elements.js";
import { revert } from "../parts/messages.js";
import { ask } from "../parts/server.js";
import { describeStep, translate } from "../parts/text.js";

/** @param {EditorStep} step */
function describe(step) {
  const [key, text] = [step.undone ? "redo" : "undo", describeStep(step)];
  const time = new Date(step.time * 1000).toLocaleString(document.documentElement.lang);
  const action = button(key, () => revert(step));
  action.setAttribute("aria-label", `${translate(key)}: ${text}`);
  const label = element(step.undone ? "s" : "span", { class: "title" }, text);
  return element("div", { class: "row" }, element("div", {}, label, element("span", { class: "hint" }, time)), action);
}

/** @type {EditorPage} */
export const page = {
  name: "history",
  icon: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  async render() {
    const { steps } = await ask("history");
    const none = steps.length === 0 && element("p", { class: "empty" }, translate("nothing_here"));
    return [heading(translate("page_history"), translate("history_hint")), none, rowsOf(steps.map(describe))];
  },
};
