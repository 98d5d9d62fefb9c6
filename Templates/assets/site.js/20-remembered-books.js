// A record names its book. The facts for the book's card are stored beside it, so that the visitor's
// lists can be shown at once and without a connection.

import { readStored, siteRoot } from "../head.js/10-storage.js";
import { translate } from "./10-translation.js";
import { selectLinks, selectOne } from "./11-elements.js";
import { showNotice } from "./12-notices.js";
import { recordKey } from "./15-records.js";
import { newRecord, recordAt, recordsOf, saveRecords } from "./17-store.js";

/** @param {any} value */
function namesBook(value) {
  const { id, url, title } = Object(value);
  return [id, url, title].every((field) => typeof field === "string") && url.startsWith("books/");
}

/**
 * @param {any} value
 * @returns {value is BookSummary}
 */
function isBookSummary(value) {
  return namesBook(value) && Array.isArray(value.authors);
}

/**
 * The best that is stored of a book.
 * @param {BookReference} book
 * @param {boolean} [favourite] The owner's choice, for a provisional summary.
 * @returns {BookSummary}
 */
export function storedSummary({ id, url, title }, favourite = false) {
  const stored = recordAt(recordKey("summaries", id))?.value;
  const unknown = { authors: [], stored: false, hasFiles: false, hue: 0, thumbnail: null, isProvisional: true };
  return isBookSummary(stored) ? stored : { id, url, title, favourite, ...unknown };
}

/**
 * The values of a kind of record, each with its `book`, newest first.
 * @param {string} kind
 * @returns {(Record<string, any> & {book: BookReference})[]}
 */
export function entriesOf(kind) {
  return recordsOf(kind).flatMap(({ value, time }) => (namesBook(value.book) ? { ...value, time } : []));
}

/**
 * @param {string} kind
 * @param {BookReference} book
 * @param {object | null} fields Null deletes the record.
 * @param {...string} names Tell apart a book's records of one kind.
 */
export function bookRecord(kind, { id, url, title }, fields, ...names) {
  return newRecord(recordKey(kind, id, ...names), fields && { book: { id, url, title }, ...fields });
}

/** @param {VisitorRecord[]} records Are stored, with a message if they will not last. */
export async function saveBookChoices(records) {
  if (!(await saveRecords(records))) showNotice(translate("no_storage"));
}

/**
 * @param {string} name One of the visitor's lists: `starred`, `unstarred`, `opened` or `kept`.
 * @returns {BookSummary[]} Newest first.
 */
export function rememberedBooks(name) {
  if (name === "kept") return [readStored(name)].flat().filter(isBookSummary);
  if (name === "opened") return entriesOf(name).slice(0, shelfLength).map(({ book }) => storedSummary(book));
  const stars = entriesOf("starred").filter(({ isStarred }) => isStarred === (name === "starred"));
  return stars.map(({ book, isStarred }) => storedSummary(book, !isStarred));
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
  const title = selectOne(".title", element)?.textContent || id;
  const favourite = "favourite" in element.dataset;
  return { ...storedSummary({ id, url: "", title }), url: bookPath(bookSlug(link || location)), title, favourite };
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
