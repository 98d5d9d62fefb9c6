// The hits inside books, book by book, and the search within one of them.

import { translate } from "../site.js/10-translation.js";
import { buildButton, buildElement } from "../site.js/11-elements.js";
import { findBooks } from "../search.js/30-books.js";
import { createPageRow } from "../search.js/41-hits.js";
import { addFilterChip } from "./50-chips.js";

/**
 * Keeps the search to the text of one book.
 * @param {HTMLFormElement} form
 * @param {string} id
 * @param {() => void} update
 */
export async function addBookFilter(form, id, update) {
  const relabel = addFilterChip(form.q, "in", id, update);
  // The search itself says when the index cannot be reached.
  const [book] = await findBooks([id], true).catch(() => []);
  relabel(translate("search_within", { title: book ? book.title : id }));
}

/**
 * An item for each book, with its hits.
 * @param {Found<PageHit>} found
 * @param {((id: string) => void) | null} searchWithin Null if the search is within one book already.
 */
export function createBookGroups({ hits, isUpperBound }, searchWithin) {
  return [...new Set(hits.map(({ book }) => book.summary.id))].map((id) => {
    const own = hits.filter(({ book }) => book.summary.id === id);
    const item = buildElement("li", {}, ...own.map(createPageRow));
    const { countInBook: count = 0 } = own[0];
    if (searchWithin && count > own.length) {
      const label = isUpperBound ? translate("search_more_in_book") : translate("search_all_in_book", { count });
      item.append(buildButton("within", label, () => searchWithin(id)));
    }
    return item;
  });
}
