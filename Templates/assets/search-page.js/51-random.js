import { translate } from "../site.js/10-translation.js";
import { siteAddress } from "../site.js/11-elements.js";
import { withIndex } from "../search.js/24-manifest.js";
import { loadBook } from "../search.js/25-groups.js";
import { reportFailure, showNotice } from "../site.js/12-notices.js";
import { searchLibrary } from "../search.js/33-search.js";

/**
 * Goes to any one of the books that a request finds.
 * @param {URLSearchParams} request
 * @param {"assign" | "replace"} step
 */
export function openRandomBook(request, step) {
  withIndex(async (manifest) => {
    const found = (await searchLibrary(request, { books: 0, pages: () => 0 }))?.books.documents;
    if (!found?.length) return showNotice(translate("search_nothing"));
    const { summary } = await loadBook(manifest, found[Math.floor(Math.random() * found.length)]);
    location[step](siteAddress(summary.url));
  }).catch(reportFailure("search_failed"));
}
