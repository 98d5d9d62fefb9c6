// The visitor's lists (favourites, opened, kept) hold a summary of each book, newest first, so that
// they can be shown at once and without a connection.

import { readStored, siteRoot } from "../head.js/10-storage.js";
import { selectLinks, selectOne } from "./11-elements.js";

/**
 * @param {any} value
 * @returns {value is BookSummary}
 */
function isBookSummary(value) {
  return (
    Boolean(value) &&
    [value.id, value.url, value.title].every((field) => typeof field === "string") &&
    value.url.startsWith("books/") &&
    Array.isArray(value.authors)
  );
}

/**
 * @param {string} name
 * @returns {BookSummary[]}
 */
export function rememberedBooks(name) {
  const stored = readStored(name);
  return Array.isArray(stored) ? stored.filter(isBookSummary) : [];
}

/**
 * The list `name` without one book.
 * @param {string} name
 * @param {string} id
 */
export function rememberedBooksExcept(name, id) {
  return rememberedBooks(name).filter((book) => book.id !== id);
}

/**
 * Names the book of a card, or of the article on a book's page. That is enough to remember it at
 * once and with no connection; 72-current-books.js gets its facts from the search index.
 * @param {HTMLElement} element
 * @returns {BookSummary}
 */
export function summariseBook(element) {
  const id = element.dataset.id || "";
  const link = selectLinks("a", element).find((other) => element.matches(".card") && bookSlug(other));
  return {
    id,
    url: bookPath(bookSlug(link || location)),
    title: selectOne(".title", element)?.textContent || id,
    authors: [],
    favourite: "favourite" in element.dataset,
    stored: false,
    hasFiles: false,
    hue: 0,
    thumbnail: null,
    isProvisional: true,
  };
}

/**
 * The name of the book's page that an address leads to, still encoded. Some hosts drop the `.html`.
 * @param {{pathname: string}} address
 * @returns {string} Empty for any other page.
 */
export function bookSlug({ pathname }) {
  const folder = `${siteRoot.pathname}books/`;
  return pathname.startsWith(folder) ? pathname.slice(folder.length).replace(/\.html$/, "") : "";
}

/** @param {string} slug */
export function bookPath(slug) {
  return `books/${slug}.html`;
}

/** As many as the generator puts on a shelf. */
export const shelfLength = 8;
