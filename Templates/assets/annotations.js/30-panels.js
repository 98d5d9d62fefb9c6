// The parts from which a reader's controls are made. reading.css styles them.

import { watchStored } from "../head.js/10-storage.js";
import { chosenTheme, colourThemes } from "../head.js/20-appearance.js";
import { translate } from "../site.js/10-translation.js";
import { buildElement, buildSignButton, selectOne } from "../site.js/11-elements.js";
import { saveChoice } from "../site.js/12-notices.js";

const notices = selectOne("body > .notice");
let choiceGroupCount = 0;

/**
 * @param {string} icon
 * @param {string} label
 * @param {() => void} action
 */
export function buildIconButton(icon, label, action) {
  const button = buildSignButton("hb-icon", label, action);
  button.dataset.icon = icon;
  return button;
}

/**
 * A closed dialog, at one side of the window or as a small sheet.
 * @param {string} title
 * @param {"start" | "end" | "sheet"} position
 * @param {...Node} children
 */
export function buildPanel(title, position, ...children) {
  const panel = buildElement("dialog", { class: "hb-panel", "data-position": position, "aria-label": title });
  const close = buildIconButton("close", translate("close"), () => panel.close());
  panel.append(
    buildElement("div", { class: "hb-panel-head" }, buildElement("h2", {}, title), close),
    buildElement("div", { class: "hb-panel-body" }, ...children)
  );
  // Both ends of the click, or selecting text and letting go outside would close it.
  let wasPressedOutside = false;
  panel.addEventListener("pointerdown", ({ target }) => (wasPressedOutside = target === panel));
  panel.addEventListener("click", ({ target }) => wasPressedOutside && target === panel && panel.close());
  panel.addEventListener("close", () => notices && (selectOne(".hb-panel[open]") || document.body).append(notices));
  return document.body.appendChild(panel);
}

/** @param {HTMLDialogElement} panel */
export function showPanel(panel) {
  // What lies outside a modal dialog is dimmed, and hidden from screen readers.
  if (notices) panel.append(notices);
  panel.showModal();
}

/**
 * A row of radio buttons.
 * @template {string | number} Choice
 * @param {string} legend
 * @param {[value: Choice, label: string][]} choices
 * @param {Choice} current
 * @param {(choice: Choice) => void} choose
 */
export function buildChoices(legend, choices, current, choose) {
  const name = `hb-choices-${++choiceGroupCount}`;
  const labels = choices.map(([value, label]) => {
    const input = buildElement("input", { type: "radio", name, value });
    input.checked = value === current;
    input.addEventListener("change", () => choose(value));
    return buildElement("label", { "data-choice": value }, input, buildElement("span", {}, label));
  });
  const row = buildElement("div", {}, ...labels);
  return buildElement("fieldset", { class: "hb-choices" }, buildElement("legend", {}, legend), row);
}

/**
 * @param {HTMLElement} row From `buildChoices`.
 * @param {string | number} current
 */
export function showChoice(row, current) {
  for (const input of row.querySelectorAll("input")) input.checked = input.value === String(current);
}

export function buildThemeChoices() {
  /** @type {[string, string][]} */
  const choices = colourThemes.map((theme) => [theme, translate(`theme_${theme}`)]);
  const row = buildChoices(translate("theme"), choices, chosenTheme(), (theme) => saveChoice("theme", theme));
  watchStored("theme", () => showChoice(row, chosenTheme()));
  return row;
}
