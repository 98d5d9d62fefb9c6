import { storagePrefix, writeStored } from "../head.js/10-storage.js";
import { siteAddress } from "../site.js/11-elements.js";
import { saveChoice } from "../site.js/12-notices.js";
import { bundles, loadBundle } from "../site.js/13-loading.js";
import { rememberedBooks } from "../site.js/20-remembered-books.js";
import { isOffline, keptBookOfPage, keptBooksExcept, keptCacheName, keptIds } from "../site.js/22-availability.js";
import { checkBooks, currentBooks } from "../site.js/72-current-books.js";
import { Edition } from "./10-edition.js";
import { copyEdition } from "./20-copying.js";

/**
 * The book as the host's index has it now. One that has a new id follows it instead.
 * @param {string} id
 */
async function currentSummary(id) {
  await (await loadBundle("search")).renewIndex();
  await checkBooks([id]);
  const found = currentBooks.get(id);
  return found?.id === id ? found : null;
}

/**
 * @param {Edition} edition
 * @param {BookSummary} summary
 * @param {HTMLProgressElement} [progress]
 * @returns {Promise<BookSummary>} For the list of kept books, which is shown with no connection.
 */
async function saveEdition(edition, summary, progress) {
  if (summary.thumbnail) edition.add(siteAddress(summary.thumbnail.url));
  await edition.addSearch();
  await copyEdition(edition, keptIds().has(summary.id), progress);
  return { ...summary, edition: edition.digest };
}

/**
 * @param {BookReference} book
 * @param {HTMLProgressElement} progress
 * @param {AbortSignal} signal
 */
export function keepBook(book, progress, signal) {
  return navigator.locks.request(keptCacheName(book.id), { signal }, async () => {
    try {
      const edition = new Edition(book, signal);
      const summary = (await edition.read()) && (await currentSummary(book.id));
      if (!summary) throw new Error(`${book.url} is no longer in the library`);
      const saved = await saveEdition(edition, summary, progress);
      signal.throwIfAborted();
      saveChoice("kept", [saved, ...keptBooksExcept(book.id)]);
    } finally {
      if (!keptIds().has(book.id)) await caches.delete(keptCacheName(book.id));
    }
    // Asks the browser not to clear the copy when space runs short.
    navigator.storage?.persist().catch(console.warn);
  });
}

/** @param {BookSummary} book */
async function refresh(book) {
  const edition = new Edition(book);
  const isThere = await edition.read();
  if (isThere && edition.digest === book.edition) return;
  const summary = await currentSummary(book.id);
  if (!isThere || !summary || !keptIds().has(book.id)) return;
  const saved = await saveEdition(edition, summary);
  writeStored("kept", rememberedBooks("kept").map((other) => (other.id === book.id ? saved : other)));
}

/**
 * Does some work on a book's copy, unless another tab is at work on it.
 * @param {string} id
 * @param {() => Promise<unknown>} work
 */
function whenFree(id, work) {
  const working = navigator.locks.request(keptCacheName(id), { ifAvailable: true }, (lock) => lock && work());
  return working.catch(console.warn);
}

/** The list and the caches part when a tab closes in the middle of a copy, or only one of them is cleared. */
async function dropStrays() {
  const names = (await caches.keys()).filter((name) => name.startsWith(storagePrefix));
  const drops = names.map((name) => {
    const [, id] = /^(?:kept|update):(.*)/s.exec(name.slice(storagePrefix.length)) || [];
    return id && whenFree(id, async () => keptIds().has(id) || caches.delete(name));
  });
  await Promise.all(drops);
  const unlist = async (/** @type {string} */ id) =>
    (await caches.has(keptCacheName(id))) || writeStored("kept", keptBooksExcept(id));
  await Promise.all([...keptIds()].map((id) => whenFree(id, () => unlist(id))));
}

/**
 * Brings up to date the book that this page shows, and any whose edition is not known.
 * @param {boolean} isIndexNew Then any of them may have changed.
 */
export async function refreshKeptBooks(isIndexNew) {
  await dropStrays();
  const shown = keptBookOfPage();
  for (const book of isOffline() ? [] : rememberedBooks("kept")) {
    const hasLeft = currentBooks.has(book.id) && currentBooks.get(book.id)?.id !== book.id;
    const mayBeOld = isIndexNew || !book.edition || book.id === shown?.id;
    if (mayBeOld && !hasLeft) await whenFree(book.id, () => refresh(book));
  }
}

bundles.keeping = { keepBook, refreshKeptBooks };
