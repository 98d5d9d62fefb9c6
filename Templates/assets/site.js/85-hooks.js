// All that an owner's scripts may use, with the events whose names begin `hbsite:`. docs/themes.md is the contract.

import { readStored, siteRoot, storagePrefix } from "../head.js/10-storage.js";
import { translate } from "./10-translation.js";
import { showNotice } from "./12-notices.js";
import { loadBundle } from "./13-loading.js";
import { createCard } from "./22-cards.js";

globalThis.hbsite = Object.freeze({
  root: siteRoot.href,
  text: translate,
  notify: showNotice,
  stored: readStored,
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
  dispatchEvent(new CustomEvent("hbsite:change", { detail: { name: key.slice(storagePrefix.length) } }));
});
