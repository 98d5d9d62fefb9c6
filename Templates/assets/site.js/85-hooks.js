// All that an owner's scripts may use, with the events whose names begin `hbsite:`.
// docs/reference/themes.md is the contract.

import { readStored, siteRoot, storagePrefix } from "../head.js/10-storage.js";
import { translate } from "./10-translation.js";
import { showNotice } from "./12-notices.js";
import { loadBundle } from "./13-loading.js";
import { recordsUnder } from "./17-store.js";
import { entriesOf, rememberedBooks } from "./20-remembered-books.js";
import { createCard } from "./22-cards.js";

/** @type {Record<string, (name: string) => unknown>} The lists that are made from records. reading.js adds to them. */
export const storedLists = {
  starred: rememberedBooks,
  unstarred: rememberedBooks,
  opened: rememberedBooks,
  positions: entriesOf,
  status: entriesOf,
  ratings: entriesOf,
  shelves: entriesOf,
};

globalThis.hbsite = Object.freeze({
  root: siteRoot.href,
  text: translate,
  notify: showNotice,
  /** @param {string} name */
  stored(name) {
    const hasRecords = Object.keys(storedLists).includes(name) && recordsUnder(name.replace(/^un/, "")).length;
    return hasRecords ? storedLists[name](name) : readStored(name);
  },
  card: createCard,
  /** @param {string[]} ids */
  find: async (ids) => (await loadBundle("search")).findBooks(ids),
  /** @param {string} q */
  async search(q, limit = 20) {
    const { searchLibrary } = await loadBundle("search");
    const results = await searchLibrary(new URLSearchParams({ q }), { books: limit, pages: () => 0 });
    return results ? results.books.hits.map(({ book }) => book.summary) : [];
  },
});

addEventListener("storage", ({ key }) => {
  if (!key?.startsWith(storagePrefix)) return;
  const changed = key.slice(storagePrefix.length);
  for (const name of changed === "starred" ? [changed, "unstarred"] : [changed]) {
    dispatchEvent(new CustomEvent("hbsite:change", { detail: { name } }));
  }
});
