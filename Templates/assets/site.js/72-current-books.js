// What the visitor has stored of a book may date from an earlier build, or be provisional. The search
// index brings it up to date, and tells when a book has a new id.

import { readStored, watchStored, writeStored } from "../head.js/10-storage.js";
import { loadBundle, loadIndexFile } from "./13-loading.js";
import { isPortable, recordKey } from "./15-records.js";
import { allRecords, newRecord, recordAt, saveRecords, storeReadiness } from "./17-store.js";
import { rememberedBooks } from "./20-remembered-books.js";
import { isHosted, isOffline, keptBookOfPage, keptIds } from "./22-availability.js";

/**
 * What this page has asked the index, by id. Null: no longer in the library. Undefined: it was out of reach.
 * @type {Map<string, BookSummary | null | undefined>}
 */
export const currentBooks = new Map();

const canReachIndex = () => !(isHosted && isOffline());

/** @param {string[]} ids Are looked up, for `currentBooks` and for all that is stored under them. */
export async function checkBooks(ids) {
  if (!ids.length) return;
  /** @type {(BookSummary | null)[]} */
  let found = [];
  try {
    const books = canReachIndex() ? await (await loadBundle("search")).findBooks(ids) : [];
    const renamed = new Map(books.flatMap((book, at) => (book && book.id !== ids[at] ? [[ids[at], book]] : [])));
    if (renamed.size) await (await loadBundle("renaming")).followRenamedBooks(renamed);
    found = books;
  } catch (error) {
    console.warn(error);
  }
  ids.forEach((id, index) => currentBooks.set(id, found[index]).set(found[index]?.id ?? id, found[index]));
  const summaries = found.flatMap((book) => {
    const key = recordKey("summaries", book?.id || "");
    return book && JSON.stringify(book) !== JSON.stringify(recordAt(key)?.value) ? newRecord(key, book) : [];
  });
  if (summaries.length) saveRecords(summaries);
}

/**
 * Checks every book of which the visitor has anything, once for each build of the index.
 * @returns {Promise<boolean>} Whether the index is a new one.
 */
export async function checkRememberedBooks() {
  await storeReadiness;
  const named = allRecords().filter(isPortable).flatMap(({ value }) => value?.book?.id ?? []);
  const ids = [...new Set([...named, ...keptIds()].map(String))];
  // A kept book's pages have the index that was kept with it, and wait for no host.
  const canAsk = ids.length && canReachIndex() && !keptBookOfPage();
  const manifest = canAsk && (await loadIndexFile("index.js").catch(console.warn));
  if (!manifest) return false;
  // The files of the books' records are named by what they hold.
  const index = String(manifest.books?.groups);
  const stored = Object(readStored("checked"));
  const checked = new Set(stored.index === index && Array.isArray(stored.ids) ? stored.ids : []);
  await checkBooks(ids.filter((id) => !checked.has(id)));
  // A former id is asked for again, for as long as anything is left under it.
  const isSettled = (/** @type {string} */ id) => currentBooks.get(id) === null || currentBooks.get(id)?.id === id;
  writeStored("checked", { index, ids: ids.filter((id) => checked.has(id) || isSettled(id)) });
  return stored.index !== index;
}

/** Resolves once what is stored is under the books' current ids. */
export const firstCheck = checkRememberedBooks();

for (const name of ["starred", "opened"]) {
  const isNew = (/** @type {BookSummary} */ { id, isProvisional }) => isProvisional && !currentBooks.has(id);
  watchStored(name, () => checkBooks(rememberedBooks(name).filter(isNew).map(({ id }) => id)));
}
