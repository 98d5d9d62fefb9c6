// The visitor's own shelves: one for each status, one of rated books, and those that they have named.

import { siteLanguage, translate } from "../site.js/10-translation.js";
import { storeReadiness } from "../site.js/17-store.js";
import { entriesOf } from "../site.js/20-remembered-books.js";
import { statusLabel } from "../site.js/22-card-fields.js";
import { ownRating, ownStatus, ownStatuses } from "../site.js/22-card-marks.js";

/** @param {{book: BookReference}[]} entries */
function distinctBooks(entries) {
  return [...new Map(entries.map(({ book }) => [book.id, book])).values()];
}

/**
 * Equal for names that differ only in case, spacing or Unicode form.
 * @param {string} name
 */
export function shelfKey(name) {
  return name.trim().replace(/\s+/g, " ").toLowerCase().normalize();
}

/** @returns {OwnShelf[]} From A to Z. A shelf lasts as long as it has a book. */
export function namedShelves() {
  /** @type {Map<string, OwnShelf>} */
  const shelves = new Map();
  for (const { book, name } of entriesOf("shelves")) {
    if (typeof name !== "string") continue;
    const shelf = shelves.get(shelfKey(name)) || { name, title: name, books: [] };
    shelves.set(shelfKey(name), shelf);
    shelf.books.push(book);
  }
  return [...shelves.values()].sort((a, b) => a.name.localeCompare(b.name, siteLanguage, { numeric: true }));
}

/** @returns {Promise<OwnShelf[]>} Those that have a book. */
export async function ownShelves() {
  await storeReadiness;
  const marked = distinctBooks([...entriesOf("status"), ...entriesOf("positions")].sort((a, b) => b.time - a.time));
  const statuses = marked.map(({ id }) => ownStatus(id));
  const byStatus = ownStatuses.map((name) => ({
    name,
    title: String(statusLabel(name)),
    books: marked.filter((_, index) => statuses[index] === name),
  }));
  const ratingOf = (/** @type {BookReference} */ { id }) => ownRating(id) || 0;
  const books = distinctBooks(entriesOf("ratings")).filter(ratingOf).sort((a, b) => ratingOf(b) - ratingOf(a));
  const all = [...byStatus, ...namedShelves(), { name: "rated", title: translate("my_rated"), books }];
  return all.filter((shelf) => shelf.books.length);
}
