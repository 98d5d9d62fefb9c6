// The panel of filters costs nothing until it opens, since counts take far more to load than results.

import { translate } from "../site.js/10-translation.js";
import { selectOne } from "../site.js/11-elements.js";
import { showNotice } from "../site.js/12-notices.js";
import { loadBundle } from "../site.js/13-loading.js";
import { loadBrowsing, withIndex } from "../search.js/24-manifest.js";
import { isPlainRequest } from "../search.js/32-question.js";
import { addFilterChip } from "./50-chips.js";

/** filters.css asks for the same width. */
const roomForPanel = "(min-width: 58rem)";

/**
 * Keeps the search to one of the owner's lists, or to the books with no tag.
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} initial
 * @param {() => void} update
 */
function addSetFilters(form, initial, update) {
  if (initial.get("untagged")) addFilterChip(form.q, "untagged", "1", update)(translate("untagged"));
  const slug = initial.get("list");
  if (!slug) return;
  const relabel = addFilterChip(form.q, "list", slug, update);
  // The search itself says when the index cannot be reached.
  withIndex(loadBrowsing).then(({ lists }) => relabel(lists.find(([name]) => name === slug)?.[1] || slug), () => {});
}

/**
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} initial
 * @param {() => URLSearchParams} request What the page is asking.
 * @param {() => void} update
 * @returns {(results: Results | null) => void} To be called with each answer.
 */
export function setUpPanel(form, initial, request, update) {
  addSetFilters(form, initial, update);
  const panel = selectOne("#narrow");
  if (!(panel instanceof HTMLDetailsElement)) return () => {};
  /** @type {Results | null} */
  let shown = null;
  /** @type {Promise<(results: Results | null) => void> | null} */
  let created = null;

  const count = () => {
    panel.hidden = request().has("in");
    if (!panel.open) return;
    created = created || loadBundle("searchBrowse").then(({ createFilterPanel }) =>
      createFilterPanel(panel, form.q, request, update, matchMedia(roomForPanel).matches));
    created.then((recount) => recount(shown), () => {
      created = null;
      showNotice(translate("search_failed"));
    });
  };

  panel.addEventListener("toggle", count);
  withIndex(async (manifest) => manifest.books.terms.isPaged).then((isLarge) => {
    if (matchMedia(roomForPanel).matches && !(isLarge && isPlainRequest(request()))) panel.open = true;
  }, () => {});
  return (results) => {
    shown = results;
    count();
  };
}
