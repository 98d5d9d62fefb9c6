// Moves what a visitor has of a book to its new id. site.js loads this bundle when it finds one.

import { siteRoot, writeStored } from "../head.js/10-storage.js";
import { siteAddress } from "../site.js/11-elements.js";
import { bundles, loadBundle } from "../site.js/13-loading.js";
import { escapeMarkup } from "../site.js/14-templates.js";
import { isPortable, recordKey, tombstone } from "../site.js/15-records.js";
import { allRecords, loadRecords, mergeRecords } from "../site.js/17-store.js";
import { bookPath, rememberedBooks } from "../site.js/20-remembered-books.js";
import { keptBookOfPage, keptBooksExcept, keptCacheName, keptIds, removeKeptBook } from "../site.js/22-availability.js";

/**
 * Replaces a book's addresses in some text: those of its page, its readers and its files.
 * @param {string} text
 * @param {BookReference} former
 * @param {BookReference} current
 */
function withNewAddresses(text, former, current) {
  const [before, after] = [former, current].map(({ url }) => {
    const slug = String(url).slice("books/".length, -".html".length);
    return [bookPath(slug), `read/${slug}/`, `files/${slug}.`, `files/${slug}~`];
  });
  return before.reduce((changed, address, index) => changed.split(address).join(after[index]), text);
}

/**
 * Copies before it deletes, so the book stays readable if the page is left, and the next page carries on.
 * @param {BookSummary} saved
 * @param {BookReference} current
 */
async function moveKeptCopy(saved, { id, url, title }) {
  const book = { ...saved, id, url, title, edition: undefined };
  const [source, target] = await Promise.all([saved.id, id].map((name) => caches.open(keptCacheName(name))));
  for (const request of await source.keys()) {
    const path = withNewAddresses(request.url.slice(siteRoot.href.length), saved, book);
    const address = siteAddress(path);
    const response = !(await target.match(address)) && (await source.match(request));
    if (!response) continue;
    const isPage = address !== request.url && /^(books|read)\/.*\.html(\?|$)/.test(path);
    // A page's first `data-id` is that of its own book.
    const rename = (/** @type {string} */ html) =>
      withNewAddresses(html, saved, book).replace(/ data-id="[^"]*"/, () => ` data-id="${escapeMarkup(id)}"`);
    await target.put(address, isPage ? new Response(rename(await response.text()), response) : response);
  }
  // The visitor, or another tab, may have removed it meanwhile.
  if (keptIds().has(saved.id)) writeStored("kept", [book, ...keptBooksExcept(id)]);
  await removeKeptBook(keptIds().has(id) ? saved.id : id);
}

/**
 * @param {BookSummary} saved
 * @param {BookReference} current
 */
async function followKeptBook(saved, current) {
  const isOpen = keptBookOfPage()?.id === saved.id;
  await navigator.locks.request(keptCacheName(current.id), () => moveKeptCopy(saved, current));
  // The host's redirect never reached this page, which came from the device.
  if (isOpen) location.reload();
  else await (await loadBundle("keeping")).refreshKeptBooks(false);
}

/**
 * Every device moves a record to the same key and time, so their copies still merge. The time is just
 * after the record's own, so that it outlives its tombstone if the book gets its former id back.
 * @param {VisitorRecord} record
 * @param {BookReference} current
 * @returns {VisitorRecord}
 */
function movedRecord(record, { id, url, title }) {
  const [kind, , ...names] = record.key.split("/");
  const value = { ...record.value, book: { id, url, title } };
  if (value.url) value.url = withNewAddresses(String(value.url), record.value.book, value.book);
  return { ...record, key: [recordKey(kind, id), ...names].join("/"), value, time: record.time + 1 };
}

/** @param {Map<string, BookReference>} renamed By former id. */
export async function followRenamedBooks(renamed) {
  const loads = await Promise.all([...renamed.keys()].map((id) => loadRecords(`${recordKey("annotations", id)}/`)));
  const moves = allRecords().filter(isPortable).flatMap((record) => {
    const current = renamed.get(record.value?.book?.id);
    // The record that says a book has annotations stays until those could be read.
    const mustStay = loads.includes(false) && record.key.startsWith("books/");
    return current && !mustStay ? [movedRecord(record, current), tombstone(record)] : [];
  });
  if (moves.length) await mergeRecords(moves);
  for (const saved of rememberedBooks("kept")) {
    const current = renamed.get(saved.id);
    if (current) followKeptBook(saved, current).catch(console.warn);
  }
}

bundles.renaming = { followRenamedBooks };
