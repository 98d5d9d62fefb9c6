// Moves what a visitor has of a book to its new id. site.js loads this bundle when it finds one.

import { readStored, siteRoot, writeStored } from "../head.js/10-storage.js";
import { siteAddress } from "../site.js/11-elements.js";
import { bundles } from "../site.js/13-loading.js";
import { escapeMarkup } from "../site.js/14-templates.js";
import { bookPath, rememberedBooks, rememberedBooksExcept } from "../site.js/20-remembered-books.js";
import { keptCacheName, keptIds, removeKeptBook } from "../site.js/22-availability.js";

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
  const book = { ...saved, id, url, title };
  const [source, target] = await Promise.all([saved.id, id].map((name) => caches.open(keptCacheName(name))));
  for (const request of await source.keys()) {
    const address = siteAddress(withNewAddresses(request.url.slice(siteRoot.href.length), saved, book));
    const response = !(await target.match(address)) && (await source.match(request));
    if (!response) continue;
    const isPage = address !== request.url && /^(books|read)\/.*\.html$/.test(address.slice(siteRoot.href.length));
    // A page's first `data-id` is that of its own book.
    const rename = (/** @type {string} */ html) =>
      withNewAddresses(html, saved, book).replace(/ data-id="[^"]*"/, () => ` data-id="${escapeMarkup(id)}"`);
    await target.put(address, isPage ? new Response(rename(await response.text()), response) : response);
  }
  // The visitor, or another tab, may have removed it meanwhile.
  if (keptIds().has(saved.id)) writeStored("kept", [book, ...rememberedBooksExcept("kept", id)]);
  await removeKeptBook(keptIds().has(id) ? saved.id : id);
}

/** @param {Map<string, BookReference>} renamed By former id. */
export function followRenamedBooks(renamed) {
  /** @param {any} entry */
  const follow = (entry) => {
    const current = renamed.get(entry?.book?.id);
    if (!current) return entry;
    const { id, url, title } = current;
    return { ...entry, book: { id, url, title }, url: withNewAddresses(String(entry.url), entry.book, current) };
  };
  for (const name of ["positions", "annotations"]) {
    const entries = readStored(name);
    if (Array.isArray(entries)) writeStored(name, entries.map(follow));
  }
  for (const saved of rememberedBooks("kept")) {
    const current = renamed.get(saved.id);
    if (current) moveKeptCopy(saved, current).catch(console.warn);
  }
}

bundles.renaming = { followRenamedBooks };
