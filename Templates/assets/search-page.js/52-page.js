import { languageName, translate } from "../site.js/10-translation.js";
import { buildElement, buildSignButton, selectAll, selectLinks, selectOne } from "../site.js/11-elements.js";
import { keptIds } from "../site.js/22-availability.js";
import { createCard } from "../site.js/22-cards.js";
import { withIndex } from "../search.js/24-manifest.js";
import { highlight } from "../search.js/40-highlighting.js";
import { explainHit, highlightByline } from "../search.js/41-hits.js";
import { latestSearch } from "../search.js/42-latest-search.js";
import { addBookFilter, createBookGroups } from "./51-book-groups.js";
import { setUpNameFilter } from "./51-name-filter.js";
import { setUpPanel } from "./51-panel.js";
import { openRandomBook } from "./51-random.js";

const firstLimits = { books: 12, pages: 5 };

/** @param {BookHit} hit */
function createResultCard(hit) {
  const card = createCard(hit.book.summary);
  selectOne(".title", card)?.replaceChildren(...highlight(hit.book.summary.title, hit.matches));
  selectOne(".byline", card)?.replaceChildren(...highlightByline(hit));
  const sortedBy = hit.matches.describe?.(hit.book.number);
  if (sortedBy) card.append(buildElement("span", { class: "reason" }, sortedBy));
  card.append(...explainHit(hit));
  return card;
}

/**
 * Offers the library's languages, if it has several and no panel counts them.
 * @param {HTMLSelectElement} select
 * @param {string} chosen
 */
async function offerLanguages(select, chosen) {
  /** @param {string} code */
  const optionFor = (code) => new Option(languageName(code), code, false, code === chosen);
  if (chosen) select.append(optionFor(chosen));
  // The search itself says when the index cannot be reached.
  const all = await withIndex(async (manifest) => manifest.books.languages).catch(() => []);
  const others = new Set(all.map((code) => code.split("-")[0]).filter((code) => code !== chosen));
  select.append(...Array.from(others, optionFor).sort((left, right) => left.text.localeCompare(right.text)));
  select.toggleAttribute("hidden", !chosen && (others.size < 2 || Boolean(selectOne("#narrow"))));
}

/**
 * Runs a search form. The page's address always holds the words and filters that it shows.
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} scope On a list's own page, the request that finds its books.
 */
export function runSearchPage(form, scope = new URLSearchParams()) {
  const initial = new URLSearchParams(location.search);
  const limits = { ...firstLimits };

  /**
   * @template Hit
   * @param {"books" | "pages"} name
   * @param {Found<Hit> | undefined} found
   * @param {(found: Found<Hit>) => HTMLElement[]} createItems
   */
  function showSection(name, found, createItems) {
    const [section, list, more] = selectAll(`#found-${name}, #found-${name} > :not(h2)`);
    const shown = new Set(selectLinks("a", list).map(({ href }) => href));
    list.replaceChildren(...(found ? createItems(found) : []));
    if (document.activeElement === more) selectLinks("a", list).find(({ href }) => !shown.has(href))?.focus();
    section.hidden = !found?.count;
    more.hidden = found?.hits.length === found?.count;
    more.onclick = () => {
      limits[name] += 2 * firstLimits[name];
      refresh();
    };
  }

  const search = latestSearch((results, summary) => {
    showSection("books", results?.books, ({ hits }) => hits.map(createResultCard));
    const narrow = currentRequest().has("in") ? null : searchWithin;
    showSection("pages", results?.pages, (found) => createBookGroups(found, narrow));
    const hasFailed = !results && summary;
    const advice = hasFailed && keptIds().size ? ` ${translate("offline_search")}` : "";
    selectOne("#search-status")?.replaceChildren(summary || translate("search_hint"), advice);
    showCounts(results);
  });

  /** @param {string} id */
  function searchWithin(id) {
    addBookFilter(form, id, update);
    form.q.focus();
    update();
  }

  function currentRequest() {
    const filled = [...new FormData(form)].filter(([, value]) => value);
    return new URLSearchParams(/** @type {string[][]} */ (filled));
  }

  /** With no words, the page shows every book. */
  function askedRequest() {
    const request = currentRequest();
    if (!request.get("q")?.trim() && !request.has("sort")) request.set("sort", scope.get("sort") || "title");
    for (const [name, value] of scope) if (name !== "sort") request.set(name === "q" ? "within" : name, value);
    return request;
  }

  function refresh() {
    // Back returns to as many results as were showing.
    history.replaceState(limits, "", `${location.pathname}?${currentRequest()}`.replace(/\?$/, ""));
    search(askedRequest(), { books: limits.books, pages: () => limits.pages });
  }

  function update() {
    Object.assign(limits, firstLimits);
    refresh();
  }

  // What was typed while this script loaded stands.
  form.q.value = form.q.value || initial.get("q") || "";
  if (initial.has("random")) return openRandomBook(askedRequest(), "replace");
  const random = buildSignButton("random", translate("random_book"), () => openRandomBook(askedRequest(), "assign"));
  selectOne(".filters", form)?.append(random);
  for (const name of ["stored", "favourites"]) if (form[name]) form[name].checked = Boolean(initial.get(name));
  setUpNameFilter(form["filter-tag"], "tag", initial, update);
  setUpNameFilter(form["filter-author"], "author", initial, update);
  const id = initial.get("in");
  if (id) addBookFilter(form, id, update);
  if (form.sort) form.sort.value = initial.get("sort") || "";
  if (form.sort?.selectedIndex < 0) form.sort.value = "";
  const showCounts = setUpPanel(form, initial, askedRequest, update);
  if (form.language) offerLanguages(form.language, initial.get("language") || "");
  form.addEventListener("input", ({ target }) => /** @type {HTMLInputElement} */ (target).name && update());
  form.addEventListener("submit", (event) => event.preventDefault());
  form.q.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "ArrowDown" || event.isComposing) return;
    event.preventDefault();
    selectOne(".results a")?.focus();
  });
  Object.assign(limits, history.state);
  refresh();
}
