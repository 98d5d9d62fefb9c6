// Each kept book has a cache of its own: its files, its readers, and its page as it was when they were saved.

import { watchStored } from "../head.js/10-storage.js";
import { translate } from "../site.js/10-translation.js";
import { buildButton, buildElement, selectAll, selectLinks, siteAddress } from "../site.js/11-elements.js";
import { reportFailure, saveChoice } from "../site.js/12-notices.js";
import { rememberedBooksExcept, summariseBook } from "../site.js/20-remembered-books.js";
import { keptCacheName, keptIds, removeKeptBook } from "../site.js/22-availability.js";
import { assetAddresses, canWorkOffline, imageAddresses, replaceContents } from "../site.js/71-installation.js";
import { checkBooks, currentBooks } from "../site.js/72-current-books.js";
import { continueAddresses, fetchFromHost, readerAddresses, readerLinks } from "./25-reader-files.js";

/** @typedef {{address: string, bytes?: number}} BookFile A reader's files have no listed size. */

/** What the progress bar allows for each of a reader's files. */
const typicalBytes = 30000;

/**
 * Streams a file into the cache, so that a large one never sits in memory.
 * @param {Cache} cache
 * @param {BookFile} file
 * @param {HTMLProgressElement} progress
 * @param {AbortSignal} signal
 */
async function saveWithProgress(cache, { address, bytes }, progress, signal) {
  const response = await fetchFromHost(address, signal);
  const counter = new TransformStream({
    transform(chunk, controller) {
      if (bytes) progress.value += chunk.length;
      controller.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": response.headers.get("Content-Type") || "", "Content-Length": String(bytes ?? "") };
  // A new response, since a browser refuses a page that came by a redirect, as on hosts that drop `.html`.
  await cache.put(address, new Response(response.body?.pipeThrough(counter), { headers }));
  if (bytes === undefined) progress.value += typicalBytes;
}

/**
 * @param {HTMLElement} article
 * @param {BookFile[]} files
 * @param {HTMLProgressElement} progress
 * @param {AbortSignal} signal
 */
async function keepBook(article, files, progress, signal) {
  const named = summariseBook(article);
  // The shelf of kept books is shown with no connection, so it cannot wait for the facts or the cover.
  await checkBooks([named.id]);
  const found = currentBooks.get(named.id);
  const book = found?.id === named.id ? found : named;
  const thumbnails = book.thumbnail ? [siteAddress(book.thumbnail.url)] : [];
  const cache = await caches.open(keptCacheName(book.id));
  try {
    /** @type {BookFile[]} */
    const all = [...files, ...(await readerAddresses(article, signal)).map((address) => ({ address }))];
    progress.max = all.reduce((sum, { bytes = typicalBytes }) => sum + bytes, 0) || 1;
    // A few at a time, because a book may have thousands.
    for (let start = 0; start < all.length; start += 8) {
      await Promise.all(all.slice(start, start + 8).map((file) => saveWithProgress(cache, file, progress, signal)));
    }
    const page = [siteAddress(book.url), ...assetAddresses(), ...continueAddresses(), ...imageAddresses()];
    await replaceContents(cache, [...page, ...thumbnails], all.map(({ address }) => address));
    signal.throwIfAborted();
  } catch (error) {
    if (!keptIds().has(book.id)) await caches.delete(keptCacheName(book.id));
    throw error;
  }
  saveChoice("kept", [book, ...rememberedBooksExcept("kept", book.id)]);
  // Asks the browser not to clear the copy when space runs short.
  if (navigator.storage) navigator.storage.persist().catch(console.warn);
}

/**
 * A file keeps its name when the owner replaces it, so a new edition is known by its size.
 * @param {string} id
 * @param {BookFile[]} files
 */
async function holdsAllFiles(id, files) {
  const cacheName = keptCacheName(id);
  const copies = await Promise.all(files.map(({ address }) => caches.match(address, { cacheName })));
  const sizes = copies.map((copy) => Number(copy?.headers.get("Content-Length")));
  return files.every(({ bytes }, index) => copies[index] && (bytes === undefined || bytes === sizes[index]));
}

/** @param {HTMLElement} article */
function setUpKeepOffline(article) {
  const links = selectLinks(".file[download]", article);
  if (!canWorkOffline || !links.length) return;
  const book = summariseBook(article);
  const files = links.map(({ href, dataset }) => ({ address: href, bytes: Number(dataset.bytes) }));
  const progress = buildElement("progress", { "aria-label": translate("keeping") });
  /** @type {AbortController | null} */
  let download = null;

  const keep = async () => {
    const { signal } = (download = new AbortController());
    progress.value = 0;
    update();
    try {
      await keepBook(article, files, progress, signal);
    } catch (error) {
      if (!signal.aborted) reportFailure("keep_failed")(error);
    }
    download = null;
    update();
  };
  // One button for all three, so that it keeps the focus.
  const toggle = buildButton("button keep", "", () => {
    if (download) download.abort();
    else if (keptIds().has(book.id)) removeKeptBook(book.id);
    else keep();
  });
  const renew = buildButton("button", translate("keep_again"), keep);

  const update = async () => {
    const isKept = keptIds().has(book.id);
    toggle.textContent = translate(download ? "cancel" : isKept ? "unkeep" : "keep");
    progress.hidden = !download;
    renew.hidden = true;
    if (!isKept || download) return;
    // A book may have been kept before the site had a reader for it.
    const readers = readerLinks(article).map(({ href }) => ({ address: href }));
    renew.hidden = (await holdsAllFiles(book.id, [...files, ...readers])) || Boolean(download);
  };
  watchStored("kept", update);
  const [actions] = selectAll(".actions", article);
  const lastButton = selectAll("[data-reads], .file[download]", actions).pop();
  if (lastButton) lastButton.after(toggle, renew);
  else actions.prepend(toggle, renew);
  actions.append(progress);
}

selectAll("article.book").forEach(setUpKeepOffline);
