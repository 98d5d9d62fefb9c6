import { translate } from "../site.js/10-translation.js";
import { buildButton, buildElement, selectAll, selectOne } from "../site.js/11-elements.js";
import { bundles } from "../site.js/13-loading.js";
import { storeReadiness } from "../site.js/17-store.js";
import { loadBrowsing, withIndex } from "../search.js/24-manifest.js";
import { textOfParts } from "./10-parts.js";
import { readFullQuestion } from "./30-question.js";
import { filtersOf } from "./40-choices.js";
import { partsByField, withChoice } from "./41-choosing.js";
import { booksToCount } from "./42-counting.js";
import { countChoices, createChoiceRow, replaceRows } from "./50-filter-view.js";

const firstRows = 6;
const furtherRows = 24;
/** A field with more names than this costs too much to count unasked. */
const mostNamesUnasked = 1500;

/** One field of the panel, which is counted only while it is open. */
class FilterSection {
  /**
   * @param {Filter} filter
   * @param {PanelPage} page
   */
  constructor(filter, page) {
    this.field = filter.field;
    this.page = page;
    this.rowCount = firstRows;
    this.withRarer = false;
    this.turn = 0;
    /** @type {{manifest: Manifest, withRarer: boolean, choices: Choice[]} | null} */
    this.loaded = null;
    this.list = buildElement("ul");
    this.more = buildButton("more", translate("search_more_values"), () => this.showMore());
    this.more.hidden = true;
    this.element = buildElement("details", { "data-field": filter.field }, buildElement("summary", {}, filter.title));
    const finder = selectAll("#narrow > input").find(({ id }) => id === `filter-${filter.field}`);
    if (finder) this.element.appendChild(finder).hidden = false;
    this.element.append(this.list, this.more);
    this.element.addEventListener("toggle", () => this.count());
    this.hasHiddenRows = false;
  }

  async showMore() {
    const shown = this.list.children.length;
    if (!this.hasHiddenRows) this.withRarer = true;
    this.rowCount += furtherRows;
    await this.count();
    selectOne("input", this.list.children[shown] || this.list)?.focus();
  }

  async count() {
    if (!this.element.open) return;
    const turn = ++this.turn;
    this.element.setAttribute("aria-busy", "true");
    const rows = await withIndex((manifest) => this.createRows(manifest)).catch(() => null);
    if (turn !== this.turn) return;
    const note = translate(rows ? "search_no_values" : "search_failed");
    const needsNote = !rows || (!rows.length && this.more.hidden);
    replaceRows(this.list, needsNote ? [buildElement("li", { class: "none" }, note)] : rows);
    this.element.removeAttribute("aria-busy");
  }

  /** @param {Manifest} manifest */
  async createRows(manifest) {
    const { field, page, withRarer } = this;
    const browsing = await loadBrowsing(manifest);
    const filter = filtersOf(manifest, browsing).find((other) => other.field === field);
    if (!filter) return [];
    const request = page.request();
    const { own, others } = partsByField(browsing, request.get("q") || "", field);
    // Choosing a further value widens the results, unless it is a tag, so the present ones do not count.
    const isWidened = own.length > 0 && field !== "tag";
    if (isWidened) request.set("q", textOfParts(others));
    if (isWidened) request.set("sort", "title");
    if (this.loaded?.manifest !== manifest || this.loaded.withRarer !== withRarer) {
      this.loaded = { manifest, withRarer, choices: await filter.load(withRarer) };
    }
    const { books, isUpperBound } = await booksToCount(request, page.results(), !isWidened);
    const counted = countChoices(filter, this.loaded.choices, own, books);
    // One more row takes no more room than the button.
    const rowCount = this.rowCount + Number(counted.length === this.rowCount + 1);
    const shown = counted.filter(({ state }, index) => state || index < rowCount);
    this.hasHiddenRows = shown.length < counted.length;
    this.more.hidden = !this.hasHiddenRows && (withRarer || !filter.hasRarer);
    return shown.map((choice) =>
      createChoiceRow(choice, { isUpperBound, canExclude: !filter.isOrdered }, (value, state) =>
        page.ask((text) => withChoice(browsing, text, field, value, state)))
    );
  }
}

/**
 * Fills the panel with the library's filters.
 * @param {HTMLElement} panel
 * @param {HTMLInputElement} input Holds the query.
 * @param {() => URLSearchParams} request
 * @param {() => void} update
 * @param {boolean} hasRoom Whether the panel is beside the results.
 * @returns {Promise<(results: Results | null) => void>} Counts again for an answer.
 */
export function createFilterPanel(panel, input, request, update, hasRoom) {
  /** @type {Results | null} */
  let results = null;
  /** @type {PanelPage} */
  const page = {
    request,
    results: () => results,
    ask(edit) {
      input.value = edit(input.value);
      update();
    },
  };
  return withIndex(async (manifest) => {
    await storeReadiness;
    const filters = filtersOf(manifest, await loadBrowsing(manifest));
    const sections = filters.map((filter, index) => {
      const section = new FilterSection(filter, page);
      // A large library counts one field unasked, and only in a view that has loaded little else.
      const isCheap = manifest.books.terms.isPaged
        ? !index && request().get("sort") === "title" && !/\s/.test(input.value.replace(/".*?"/g, "").trim())
        : (filter.size || 0) <= mostNamesUnasked;
      section.element.open = isCheap && (!index || hasRoom);
      return section;
    });
    panel.append(...sections.map(({ element }) => element));
    return (answer) => {
      results = answer;
      for (const section of sections) section.count();
    };
  });
}

bundles.searchBrowse = { createFilterPanel, readFullQuestion };
