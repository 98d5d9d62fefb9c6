// What a favourites file says, apart from the buttons that read and write one.

import { selectAll } from "../site.js/11-elements.js";
import { starRecord } from "../site.js/20-visitor-favourites.js";

/**
 * The titles or ids in a file: one a line with `# ` before a comment, or a JSON or property list array.
 * @param {string} text
 * @returns {string[]}
 */
export function favouritesEntries(text) {
  let entries = text.split(/[\r\n]+/).filter((line) => !/^\s*#( |$)/.test(line));
  if (/^\s*\[\s*["\]]/.test(text)) entries = JSON.parse(text).map(String);
  else if (/^\s*<(\?xml|!DOCTYPE|plist)/.test(text)) {
    const strings = selectAll("string", new DOMParser().parseFromString(text, "text/xml"));
    entries = strings.map((element) => element.textContent || "");
  }
  return entries.map((entry) => entry.trim()).filter(Boolean);
}

/**
 * @param {(BookSummary | null)[]} books The owner's favourites, then the visitor's.
 * @param {Map<string, boolean>} changes
 */
export function favouritesText(books, changes) {
  const ids = books.flatMap((book) => (book && changes.get(book.id) !== false ? [book.id] : []));
  return [...new Set(ids)].map((id) => `${id}\n`).join("");
}

/**
 * The file takes the place of the owner's list, so that an export comes back as it was made.
 * Stars that the visitor has already added stay.
 * @param {Map<string, BookSummary>} imported By id.
 * @param {BookSummary[]} owners
 */
export function starsAfterImport(imported, owners) {
  const dropped = owners.filter(({ id }) => !imported.has(id)).map((book) => starRecord(book, false));
  // The last to be starred is listed first.
  return [...dropped, ...[...imported.values()].reverse().map((book) => starRecord(book, true))];
}
