// One field in the panel: its values, and how many of the found books have each.

import { siteLanguage, translate } from "../site.js/10-translation.js";
import { buildElement, buildSignButton, selectAll } from "../site.js/11-elements.js";
import { isChoiceOf } from "./41-choosing.js";

/**
 * The choices that some found book has or that the query names, in the order to show them.
 * @param {Filter} filter
 * @param {Choice[]} choices
 * @param {QueryPart[]} parts Those of the query for this field.
 * @param {Set<number>} found
 * @returns {CountedChoice[]}
 */
export function countChoices({ field, isOrdered }, choices, parts, found) {
  /** @type {CountedChoice[]} */
  const counted = choices.map(({ value, label, books }) => (
    { value, label, count: books.reduce((sum, book) => sum + Number(found.has(book)), 0), state: "" }
  ));
  for (const { values, isNegated } of parts) {
    const state = isNegated ? "excluded" : "chosen";
    for (const value of values.filter(({ text }) => text)) {
      const named = counted.filter((choice) => isChoiceOf(field, value, choice.value));
      for (const choice of named) choice.state = state;
      if (!named.length) counted.unshift({ value, label: value.text, state });
    }
  }
  const listed = counted.filter(({ count, state }) => count || state);
  if (isOrdered) return listed;
  const { compare } = new Intl.Collator(siteLanguage);
  return listed.sort((left, right) => (right.count ?? 1e9) - (left.count ?? 1e9) || compare(left.label, right.label));
}

/**
 * @param {CountedChoice} choice
 * @param {{isUpperBound: boolean, canExclude: boolean}} options
 * @param {(value: QueryValue, state: ChoiceState) => void} choose
 */
export function createChoiceRow({ value, label, count, state }, { isUpperBound, canExclude }, choose) {
  const box = buildElement("input", { type: "checkbox", "data-key": `+${value.text}` });
  box.checked = state === "chosen";
  box.addEventListener("change", () => choose(value, box.checked ? "chosen" : ""));
  const hasCount = count !== undefined && state !== "excluded";
  const numeral = hasCount ? (isUpperBound ? "≤ " : "") + count.toLocaleString(siteLanguage) : "";
  const text = [buildElement("bdi", {}, label), " ", buildElement("small", {}, numeral)];
  const row = buildElement("li", { class: state }, buildElement("label", {}, box, ...text));
  if (!canExclude && state !== "excluded") return row;
  const toggle = () => choose(value, state === "excluded" ? "" : "excluded");
  const button = buildSignButton("exclude", translate("search_exclude", { name: label }), toggle);
  button.dataset.key = `-${value.text}`;
  button.setAttribute("aria-pressed", String(state === "excluded"));
  row.append(button);
  return row;
}

/**
 * Replaces a list's rows, and gives the focus back to the control that had it.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} rows
 */
export function replaceRows(list, rows) {
  const key = selectAll(":focus", list)[0]?.dataset.key;
  list.replaceChildren(...rows);
  if (key) selectAll("[data-key]", list).find(({ dataset }) => dataset.key === key)?.focus();
}
