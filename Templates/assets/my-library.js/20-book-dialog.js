// Where the visitor gives a book a status, a rating and shelves. Each change is saved at once.

import { translate } from "../site.js/10-translation.js";
import { buildButton, buildElement, selectOne, siteAddress } from "../site.js/11-elements.js";
import { bundles, latePaths } from "../site.js/13-loading.js";
import { storeReadiness } from "../site.js/17-store.js";
import { bookRecord, saveBookChoices } from "../site.js/20-remembered-books.js";
import { statusLabel } from "../site.js/22-card-fields.js";
import { ownRating, ownStatus } from "../site.js/22-card-marks.js";
import { namedShelves, ownShelves, shelfKey } from "./10-shelves.js";

const longestShelfName = 60;

function loadStyles() {
  const href = siteAddress(latePaths.myLibraryStyles);
  if (selectOne(`link[href="${href}"]`)) return null;
  return new Promise((resolve) => {
    const link = buildElement("link", { rel: "stylesheet", href });
    document.head.append(Object.assign(link, { onload: resolve, onerror: resolve }));
  });
}

/**
 * @param {Record<string, string>} attributes
 * @param {string} text
 * @param {boolean} isChecked
 * @param {(isChecked: boolean) => void} change
 */
function buildOption(attributes, text, isChecked, change) {
  const input = Object.assign(buildElement("input", attributes), { checked: isChecked });
  input.addEventListener("change", () => change(input.checked));
  return buildElement("label", {}, input, buildElement("span", { dir: "auto" }, text));
}

/**
 * @param {string} legend
 * @param {string} className
 * @param {HTMLElement[]} options
 */
function buildGroup(legend, className, options) {
  return buildElement("fieldset", { class: className }, buildElement("legend", {}, legend), ...options);
}

/** @param {BookReference} book */
function buildStatuses(book) {
  const options = ["to-read", "currently-reading", "read", undefined].map((status) => {
    const label = String(statusLabel(status) || translate("my_no_status"));
    return buildOption({ type: "radio", name: "status" }, label, ownStatus(book.id) === status, () =>
      saveBookChoices([bookRecord("status", book, status ? { status } : null)])
    );
  });
  return buildGroup(translate("status"), "", options);
}

/** @param {BookReference} book */
function buildRatings(book) {
  const options = [1, 2, 3, 4, 5, undefined].map((rating) => {
    const name = rating ? translate("star_count", { count: rating }) : translate("my_no_rating");
    const attributes = { type: "radio", name: "rating", "aria-label": name };
    return buildOption(attributes, rating ? "★" : name, ownRating(book.id) === rating, () =>
      saveBookChoices([bookRecord("ratings", book, rating ? { rating } : null)])
    );
  });
  return buildGroup(translate("rating"), "own-rating", options);
}

/** @param {BookReference} book */
function buildShelves(book) {
  /** @type {(name: string, isOnShelf: boolean) => unknown} */
  const shelve = (name, isOnShelf) =>
    saveBookChoices([bookRecord("shelves", book, isOnShelf ? { name } : null, shelfKey(name))]);
  const buildOptions = () =>
    namedShelves().map(({ name, books }) =>
      buildOption({ type: "checkbox" }, name, books.some(({ id }) => id === book.id), shelve.bind(null, name))
    );
  const list = buildElement("div", {}, ...buildOptions());
  const label = translate("my_new_shelf");
  const field = buildElement("input", { "aria-label": label, placeholder: label, maxlength: longestShelfName });
  const form = buildElement("form", {}, field, buildElement("button", { class: "button" }, translate("my_add_shelf")));
  const add = () => {
    const typed = field.value.trim().replace(/\s+/g, " ");
    if (typed) shelve(namedShelves().find(({ name }) => shelfKey(name) === shelfKey(typed))?.name || typed, true);
    field.value = "";
    list.replaceChildren(...buildOptions());
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    add();
  });
  return { group: buildGroup(translate("my_shelves"), "", [list, form]), add };
}

/** @param {BookReference} book */
export async function showBookDialog(book) {
  await Promise.all([storeReadiness, loadStyles()]);
  if (selectOne(".own-dialog")) return;
  const shelves = buildShelves(book);
  const done = buildButton("button primary", translate("annotation_done"), () => {
    // A name that was typed is meant, even without its own button.
    shelves.add();
    dialog.close();
  });
  const link = buildElement("a", { href: siteAddress("my-library.html"), target: "_top" }, translate("own_library"));
  const heading = buildElement("h2", { dir: "auto" }, book.title);
  const parts = [heading, buildStatuses(book), buildRatings(book), shelves.group, buildElement("p", {}, link, done)];
  const dialog = buildElement("dialog", { class: "own-dialog", "aria-label": book.title }, ...parts);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.appendChild(dialog).showModal();
}

bundles.myLibrary = { showBookDialog, ownShelves, shelfKey };
