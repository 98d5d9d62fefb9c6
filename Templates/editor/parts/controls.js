// The ways in which a value is entered.

import { element, fill, iconButton, icons, latest, newID } from "./elements.js";
import { ask, site } from "./server.js";
import { statusLabel, translate } from "./text.js";

const usualStatuses = ["to-read", "currently-reading", "read", "paused", "abandoned"];

/**
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} input
 * @param {HTMLElement} [whole]
 * @returns {EditorControl}
 */
function controlOf(input, whole = input) {
  // A field tidies what it is given, which is no change by the owner.
  let [given, shown] = ["", ""];
  return {
    element: whole,
    input,
    get: () => (input.value === shown ? given : input.value),
    set(value) {
      input.value = given = String(value);
      shown = input.value;
    },
  };
}

/**
 * A list of the library's own names that fit what is typed.
 * @param {HTMLInputElement} input
 * @param {string} field
 */
function completions(input, field) {
  const list = element("datalist", { id: newID() });
  /** @returns {Promise<{ names: { name: string }[] }>} */
  const find = async () =>
    field === "audience"
      ? { names: site.audiences.map((name) => ({ name })) }
      : ask("names", { field, text: input.value, ranked: true, limit: 12 }).catch(() => ({ names: [] }));
  const update = latest(find, ({ names }) =>
    fill(list, ...names.map(({ name }) => element("option", { value: name })))
  );
  input.setAttribute("list", list.id);
  for (const type of ["input", "focus"]) input.addEventListener(type, update);
  return list;
}

/**
 * @param {Record<string, unknown>} [attributes]
 * @param {string} [completed] The field whose names are offered.
 */
export function textControl(attributes = {}, completed) {
  const input = element("input", { type: "text", dir: "auto", autocomplete: "off", ...attributes });
  return controlOf(input, completed ? element("div", {}, input, completions(input, completed)) : input);
}

/** @param {number} rows */
export function areaControl(rows) {
  return controlOf(element("textarea", { rows, dir: "auto" }));
}

/** A date that lacks its day cannot be shown in a calendar, so it is typed. */
export function dateControl() {
  const control = textControl();
  return {
    ...control,
    /** @param {EditorValue} value */
    set(value) {
      control.element.setAttribute("type", /^(\d{4}-\d\d-\d\d)?$/.test(String(value)) ? "date" : "text");
      control.set(value);
    },
  };
}

/**
 * @param {string[][]} options Each a value and its label.
 * @param {(value: string) => string} [labelOf] For a value that is not among them.
 * @returns {EditorControl}
 */
export function selectControl(options, labelOf = String) {
  const select = element("select", {}, ...options.map(([value, label]) => element("option", { value }, label)));
  const control = controlOf(select);
  return {
    ...control,
    set(value) {
      const isKnown = [...select.options].some((option) => option.value === value);
      if (!isKnown) select.append(element("option", { value }, labelOf(String(value))));
      control.set(value);
    },
  };
}

/** Offers the library's own statuses once they have arrived. */
function statusControl() {
  const control = selectControl([["", "—"], ...usualStatuses.map((name) => [name, statusLabel(name)])], statusLabel);
  ask("names", { field: "status", limit: 30 }).then(
    ({ names }) => {
      const labels = [...control.element.children].map((option) => option.textContent);
      for (const { name } of names) {
        if (!labels.includes(statusLabel(name))) control.element.append(element("option", { value: name }, name));
      }
    },
    () => {}
  );
  return control;
}

/** @returns {EditorControl} Its value is `yes` or `no`. */
export function flagControl() {
  const input = element("input", { type: "checkbox" });
  return {
    element: input,
    input,
    get: () => (input.checked ? "yes" : "no"),
    set: (to) => (input.checked = to === "yes"),
  };
}

/**
 * @param {string[][]} options Each a value and its label.
 * @returns {EditorControl}
 */
export function choiceControl(options) {
  const name = newID();
  const inputs = options.map(([value]) => element("input", { type: "radio", name, value }));
  const labels = inputs.map((input, index) => element("label", {}, input, options[index][1]));
  return {
    element: element("div", { class: "choices" }, ...labels),
    get: () => inputs.find((input) => input.checked)?.value || "",
    set: (value) => inputs.forEach((input) => (input.checked = input.value === value)),
  };
}

/** @returns {EditorControl} Pressing the last lit star again clears the rating. */
function ratingControl() {
  let rating = "";
  const stars = [1, 2, 3, 4, 5].map((count) =>
    iconButton(icons.star, translate("stars", { count }), () => {
      set(rating === String(count) ? "" : String(count));
      whole.dispatchEvent(new Event("change", { bubbles: true }));
    })
  );
  const exact = element("span", { class: "hint" });
  const whole = element("div", { class: "stars" }, ...stars, exact);
  /** @param {EditorValue} value */
  function set(value) {
    rating = String(value);
    stars.forEach((star, index) => star.setAttribute("aria-pressed", String(index < Math.round(Number(rating)))));
    exact.textContent = Number.isInteger(Number(rating)) ? "" : rating;
  }
  return { element: whole, get: () => rating, set };
}

/**
 * Several names or dates. What is typed counts even before Enter has made an item of it.
 * @param {string} field
 * @returns {EditorControl}
 */
export function listControl(field) {
  /** @type {string[]} */
  let items = [];
  const type = field === "finished" ? "date" : "text";
  const input = element("input", { type, dir: "auto", autocomplete: "off", enterkeyhint: "enter" });
  const chips = element("span", { class: "chips" });
  // A person's name may hold a comma.
  const typed = () => input.value.split(field === "tags" || field === "audience" ? /[,;]/ : ";");
  const get = () =>
    input.value ? [...new Set([...items, ...typed().map((text) => text.trim())])].filter(Boolean) : items;
  /** @param {EditorValue} value */
  function set(value) {
    items = [value].flat();
    input.value = "";
    input.placeholder = items.length > 0 && type === "text" ? translate("add_item") : "";
    fill(chips, ...items.map(chip));
  }
  /** @param {string} name */
  function chip(name) {
    const remove = iconButton(icons.remove, translate("remove_item", { name }), () => {
      set(get().filter((other) => other !== name));
      input.focus();
      input.dispatchEvent(new Event("change", { bubbles: true }));
    });
    return element("span", { class: "chip" }, element("bdi", {}, name), remove);
  }
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !input.value || event.isComposing) return;
    event.preventDefault();
    set(get());
  });
  input.addEventListener("input", (event) => {
    const isPicked = !(event instanceof InputEvent) || event.inputType === "insertReplacementText";
    if (type === "text" && isPicked) set(get());
  });
  const list = ["tags", "authors", "audience"].includes(field) && completions(input, field);
  return { element: element("div", { class: "tokens" }, chips, input, list), input, get, set };
}

/**
 * The control that suits a book's field.
 * @param {string} field
 * @returns {EditorControl}
 */
export function controlFor(field) {
  if (["tags", "authors", "audience", "finished", "aliases", "author_sort"].includes(field)) return listControl(field);
  if (["favourite", "et_al"].includes(field)) return flagControl();
  if (["added", "started"].includes(field)) return dateControl();
  if (["year", "page_count", "series_index"].includes(field)) return textControl({ inputmode: "decimal" });
  if (["url", "buy_url"].includes(field)) return textControl({ inputmode: "url", dir: "ltr" });
  if (field === "description") return areaControl(5);
  if (field === "rating") return ratingControl();
  if (field === "status") return statusControl();
  return textControl({}, field === "series" ? field : undefined);
}
