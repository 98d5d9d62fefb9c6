// How a book is shown wherever several are.

import { element } from "./elements.js";
import { address } from "./router.js";
import { viewAddress } from "./server.js";
import { translate } from "./text.js";

/**
 * @param {EditorBook} book
 * @param {string | null} [source] Of its image.
 */
export function coverOf(book, source = book.thumbnail && viewAddress(book.thumbnail)) {
  const cover = element("span", { class: "cover", "aria-hidden": "true" });
  if (source) {
    cover.append(element("img", { src: source, alt: "", loading: "lazy", draggable: "false" }));
  } else {
    cover.classList.add("p1");
    cover.style.setProperty("--hue", String(book.hue));
  }
  return cover;
}

/** @param {{ audiences: string[] }} withheld */
export function withheldLabel({ audiences }) {
  return audiences.length > 0 ? translate("only_for", { name: audiences.join(", ") }) : translate("hidden");
}

/**
 * Why something is kept back. Of what the owner did not choose here, the server says it, in English.
 * @param {{ reason: string, audiences?: string[], isByEdit?: boolean }} withheld
 */
export function reasonFor({ reason, audiences = [], isByEdit }) {
  if (!isByEdit) return element("span", { lang: "en" }, reason);
  const key = audiences.length > 0 ? "you_limited" : "you_hid";
  return element("span", {}, translate(key, { name: audiences.join(", ") }));
}

/** @param {EditorBook} book */
export function badgeOf({ withheld }) {
  if (!withheld) return null;
  return element("span", { class: "badge", title: reasonFor(withheld).textContent }, withheldLabel(withheld));
}

/** @param {EditorBook} book */
export function linkTo({ id, values }) {
  return element("a", { class: "title", href: address("book", { id }), dir: "auto" }, values.title);
}

/**
 * @param {EditorBook} book
 * @param {...import("./elements.js").Child} details
 */
export function describeBook(book, ...details) {
  const { authors, year } = book.values;
  const facts = [authors.join(", "), year, book.formats.join(", ").toUpperCase()].filter(Boolean).join(" · ");
  return element(
    "div",
    { class: "book-line" },
    coverOf(book),
    element("div", {}, linkTo(book), badgeOf(book), element("p", { class: "hint" }, facts), ...details)
  );
}

/** @param {import("./elements.js").Child[]} rows */
export function rowsOf(rows) {
  return element("ul", { class: "rows" }, ...rows.map((row) => element("li", {}, row)));
}
