// What the visitor has stored of a book may date from an earlier build, or be provisional. The search
// index brings it up to date, and tells when a book has a new id.

import { readStored, storageReadiness, watchStored, writeStored } from "../head.js/10-storage.js";
import { loadBundle, loadIndexFile } from "./13-loading.js";
import { rememberedBooks } from "./20-remembered-books.js";
import { isHosted, isOffline } from "./22-availability.js";

const rememberedLists = ["starred", "unstarred", "opened", "kept"];

/**
 * What this page has asked the index, by id. Null: no longer in the library. Undefined: it was out of reach.
 * @type {Map<string, BookSummary | null | undefined>}
 */
export const currentBooks = new Map();

/**
 * The best that is known of a book that has a provisional summary, and that the index has not given.
 * @param {BookSummary} book
 * @param {boolean} isGone
 */
function completedSummary(book, isGone) {
  const remembered = rememberedLists.flatMap(rememberedBooks);
  const known = remembered.find(({ id, isProvisional }) => id === book.id && !isProvisional);
  // A book that the index lacks is not asked for again.
  return known ? { ...known, favourite: book.favourite } : { ...book, isProvisional: !isGone };
}

/**
 * Brings the stored lists up to date. That also moves an entry from a former id to the new one, where it stands once.
 * @param {typeof currentBooks} answers
 */
export function storeCurrentSummaries(answers) {
  for (const name of rememberedLists) {
    const before = rememberedBooks(name);
    const updated = before.map((book) => {
      const found = answers.get(book.id);
      // A kept book is listed as it was saved, and gets a new id only together with its copy.
      if (found) return name !== "kept" || (book.isProvisional && found.id === book.id) ? found : book;
      return book.isProvisional && answers.has(book.id) ? completedSummary(book, found === null) : book;
    });
    const after = [...new Map(updated.map((book) => [book.id, book])).values()];
    // Only if it changes, since writing tells its watchers.
    if (JSON.stringify(after) !== JSON.stringify(before)) writeStored(name, after);
  }
}

const canReachIndex = () => !(isHosted && isOffline());

/** @param {string[]} ids Are looked up, for `currentBooks` and for all that is stored under them. */
export async function checkBooks(ids) {
  if (!ids.length) return;
  /** @type {(BookSummary | null)[]} */
  let found = [];
  try {
    const books = canReachIndex() ? await (await loadBundle("search")).findBooks(ids) : [];
    const renamed = new Map(books.flatMap((book, at) => (book && book.id !== ids[at] ? [[ids[at], book]] : [])));
    if (renamed.size) (await loadBundle("renaming")).followRenamedBooks(renamed);
    found = books;
  } catch (error) {
    console.warn(error);
  }
  const answers = new Map(ids.map((id, index) => [id, found[index]]));
  for (const [id, book] of answers) currentBooks.set(id, book).set(book?.id ?? id, book);
  storeCurrentSummaries(answers);
}

/** Checks every book of which the visitor has anything, once for each build of the index. */
export async function checkRememberedBooks() {
  await storageReadiness;
  const read = ["positions", "annotations"].flatMap(readStored).map((entry) => Object(entry).book);
  const books = [...rememberedLists.flatMap(rememberedBooks), ...read];
  const ids = [...new Set(books.flatMap((book) => (typeof book?.id === "string" ? book.id : [])))];
  const manifest = ids.length && canReachIndex() && (await loadIndexFile("index.js").catch(console.warn));
  if (!manifest) return;
  // The files of the books' records are named by what they hold.
  const index = String(manifest.books?.groups);
  const stored = Object(readStored("checked"));
  const checked = new Set(stored.index === index && Array.isArray(stored.ids) ? stored.ids : []);
  const unchecked = ids.filter((id) => !checked.has(id));
  if (!unchecked.length) return;
  await checkBooks(unchecked);
  // A former id is asked for again, for as long as anything is left under it.
  const isSettled = (/** @type {string} */ id) => currentBooks.get(id) === null || currentBooks.get(id)?.id === id;
  writeStored("checked", { index, ids: ids.filter((id) => checked.has(id) || isSettled(id)) });
}

/** Resolves once what is stored is under the books' current ids. */
export const firstCheck = checkRememberedBooks();

for (const name of rememberedLists) {
  watchStored(name, () => checkBooks(rememberedBooks(name).flatMap((book) => (book.isProvisional ? book.id : []))));
}
