// The values that the panel offers for each field, with all their books.

import { languageName, siteLanguage, translate } from "../site.js/10-translation.js";
import { loadIndexFile } from "../site.js/13-loading.js";
import { statusLabel } from "../site.js/22-card-fields.js";
import { documentsOf } from "../search.js/21-lexicon.js";
import { valueNaming } from "./10-parts.js";
import { dateOfValue } from "./11-ranges.js";
import { queryNameOf } from "./12-fields.js";
import { runsBetween } from "./20-orders.js";
import { entriesUnder, identityOfName, namesOfField } from "./22-conditions.js";
import { ownFilters } from "./23-own-shelves.js";

/** Years beyond so many are offered by the decade, and names of a large library by the commonest. */
const fewValues = 12;
const anyValue = [-Infinity, Infinity];

/**
 * Joins the items that have one key. Each key keeps its first item's name.
 * @param {NamedBooks[]} items
 * @param {(name: string) => string} keyOf
 */
function joinedBy(items, keyOf) {
  /** @type {Map<string, {name: string, lists: number[][]}>} */
  const joined = new Map();
  for (const { name, books } of items) {
    const key = keyOf(name);
    const entry = joined.get(key) || { name, lists: [] };
    entry.lists.push(books);
    joined.set(key, entry);
  }
  return Array.from(joined.values(), ({ name, lists }) => ({
    name,
    books: lists.length > 1 ? [...new Set(lists.flat())] : lists[0],
  }));
}

/**
 * @param {NamedBooks[]} items Named as a query writes them.
 * @param {(name: string) => string} labelOf
 * @returns {Choice[]}
 */
function plainChoices(items, labelOf) {
  return joinedBy(items, String).map(({ name, books }) => (
    { value: valueNaming(name, false), label: labelOf(name), books }
  ));
}

/**
 * @param {Manifest} manifest
 * @param {NamedField} named
 * @returns {Filter}
 */
function filterOfNames(manifest, named) {
  const field = queryNameOf(named);
  const commonest = named.count > fewValues ? named.commonest : undefined;
  return {
    field,
    title: named.facetTitle || translate(field),
    size: named.count,
    hasRarer: Boolean(commonest),
    async load(withRarer) {
      /** @type {[name: string, books: string][] | null} */
      const listed = commonest && !withRarer ? await loadIndexFile(`${commonest}.js`) : null;
      const names = listed?.map(([name, postings]) => ({ name, books: documentsOf([{ postings }]) }));
      const all = (names || (await namesOfField(manifest, field))).sort((a, b) => b.books.length - a.books.length);
      return joinedBy(all, identityOfName).map(({ name, books }) => ({
        value: valueNaming(name, true),
        label: field === "status" ? String(statusLabel(name)) : name,
        books,
      }));
    },
  };
}

/**
 * The decade that a year is offered in, or before 1900 its century.
 * @param {number} year
 */
function periodOf(year) {
  const length = year < 1900 ? 100 : 10;
  const first = Math.floor(year / length) * length;
  return year < 1000 ? "..999" : `${first}..${first + length - 1}`;
}

/**
 * @param {Browsing} browsing
 * @returns {Record<string, Filter["load"]>}
 */
function rangeChoices(browsing) {
  return {
    async rating() {
      const runs = await runsBetween(browsing, "rating", anyValue);
      return [5, 4, 3, 2, 1].map((stars) => {
        const rating = `★ ${stars.toLocaleString(siteLanguage)}`;
        return {
          value: valueNaming(stars < 5 ? `${stars}..` : "5", false),
          label: stars < 5 ? translate("search_or_more", { rating }) : rating,
          books: runs.flatMap(({ value, books }) => (value >= stars * 100 ? books : [])),
        };
      });
    },
    async year() {
      const runs = (await runsBetween(browsing, "year", anyValue)).reverse();
      const nameOf = runs.length > fewValues ? periodOf : String;
      const items = runs.map(({ value, books }) => ({ name: nameOf(value), books }));
      return plainChoices(items, (name) => name.replace(/^\.\./, "≤ ").replace("..", "–"));
    },
    async finished() {
      const runs = (await runsBetween(browsing, "finished", anyValue)).sort((a, b) => b.value - a.value);
      const nameOf = (/** @type {number} */ value) => String(dateOfValue(value).year).padStart(4, "0");
      return plainChoices(runs.map(({ value, books }) => ({ name: nameOf(value), books })), String);
    },
  };
}

/**
 * The filters for which the library has values, in the panel's order.
 * @param {Manifest} manifest
 * @param {Browsing} browsing
 * @returns {Filter[]}
 */
export function filtersOf(manifest, browsing) {
  const filters = browsing.names.filter(({ count }) => count).map((named) => filterOfNames(manifest, named));
  for (const [field, load] of Object.entries(rangeChoices(browsing))) {
    if (browsing.orders[field]) filters.push({ field, title: translate(field), isOrdered: true, load });
  }
  const baseOf = (/** @type {string} */ code) => code.split("-")[0];
  if (new Set(manifest.books.languages.map(baseOf)).size > 1) {
    const load = async () => {
      const entries = await entriesUnder(manifest, ":");
      const items = entries.map((entry) => ({ name: baseOf(entry.term.slice(1)), books: documentsOf([entry]) }));
      return plainChoices(items, languageName);
    };
    filters.push({ field: "language", title: translate("language"), load });
  }
  if (browsing.hasFiles) {
    const load = async () => plainChoices(await namesOfField(manifest, "format"), (name) => name.toUpperCase());
    filters.push({ field: "format", title: translate("search_format"), load });
  }
  if (!filters.some(({ field }) => field === "mine")) filters.push(...ownFilters(manifest));
  // Any other is one of the owner's facets, which come after the tags.
  const order = [
    "tag", "mine", "", "status", "rating", "author", "series", "publisher", "year", "finished", "language", "format",
  ];
  const placeOf = (/** @type {Filter} */ { field }) => order.indexOf(order.includes(field) ? field : "");
  return filters.sort((left, right) => placeOf(left) - placeOf(right));
}
