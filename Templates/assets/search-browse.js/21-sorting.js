import { siteLanguage, translate } from "../site.js/10-translation.js";
import { inAToZOrder } from "../search.js/25-groups.js";
import { dateOfValue } from "./11-ranges.js";
import { countByFile, directoriesOf, loadRuns } from "./20-orders.js";

/** One of an order's files is about as large as so many of its directories. */
const directoriesInFile = 5;
/** Above any value. */
const withoutValue = 2 ** 32;

/**
 * @param {Manifest} manifest
 * @param {number[]} books Ascending.
 * @param {number} count
 */
async function lastByTitle(manifest, books, count) {
  // Only in a large library do numbers follow the titles.
  const documents = manifest.books.terms.isPaged ? books.slice(-count) : books;
  return (await inAToZOrder(manifest, { documents }, Infinity)).reverse().slice(0, count);
}

/**
 * The values of at least the first `count` of these books, or of all that have one.
 * @param {Order} order
 * @param {number[]} books
 * @param {boolean} isReversed
 * @param {number} count
 */
async function firstValuesOf(order, books, isReversed, count) {
  const wanted = new Set(books);
  /** @type {Map<number, number>} */
  const values = new Map();
  /** @param {number} file */
  const take = async (file) => {
    for (const run of await loadRuns(order, file)) {
      for (const book of run.books) if (wanted.has(book)) values.set(book, run.value);
    }
  };
  const files = [...order.firstValues.keys()];
  if (isReversed) files.reverse();
  const needed = Math.min(count, books.length);
  // The files are loaded in turn while that should cost less than asking the directories which are worth it.
  const mostFiles = 3 + Math.floor(directoriesOf(books).length / directoriesInFile);
  const isPromising = !order.directories || (needed / books.length) * files.length <= mostFiles;
  for (const file of files.splice(0, isPromising ? mostFiles : 0)) if (values.size < needed) await take(file);
  if (values.size >= needed || !files.length) return values;

  const counts = await countByFile(order, books);
  let found = values.size;
  await Promise.all(files.filter((file) => found < needed && counts[file] && (found += counts[file])).map(take));
  return values;
}

/**
 * @param {string} key
 * @param {number} value
 */
function describeValue(key, value) {
  if (key === "year") return `${translate(key)} ${value}`;
  if (key !== "added" && key !== "finished") return undefined;
  const { year, month, day, known } = dateOfValue(value);
  const date = new Date(2000, month - 1, day);
  date.setFullYear(year);
  return date.toLocaleDateString(siteLanguage, {
    year: "numeric",
    month: known > 0 ? "short" : undefined,
    day: known > 1 ? "numeric" : undefined,
  });
}

/**
 * Orders books as Sources/Catalog's BookOrder does: equal ones from A to Z, and those without a value last.
 * @param {Manifest} manifest
 * @param {Browsing} browsing
 * @param {string} sort Such as `year` or `-year`.
 * @param {Float64Array} documents
 * @returns {Sorting}
 */
export function sortingBy(manifest, browsing, sort, documents) {
  const isReversed = sort[0] === "-";
  const key = sort.slice(Number(isReversed)).toLowerCase();
  const order = /^(author|year|added|rating|finished)$/.test(key) && browsing.orders[key];
  const books = Array.from(documents.slice().sort());
  /** @type {Map<number, number>} */
  let values = new Map();
  /** @param {number} book */
  const costOf = (book) => {
    const value = values.get(book);
    return value === undefined ? withoutValue : isReversed ? -value : value;
  };
  return {
    async first(count) {
      if (key === "title" && isReversed) return lastByTitle(manifest, books, count);
      if (order) values = await firstValuesOf(order, books, isReversed, count);
      const candidates = values.size < count ? [...books] : [...values.keys()];
      candidates.sort((left, right) => costOf(left) - costOf(right) || left - right);
      return inAToZOrder(manifest, { documents: candidates, costs: candidates.map(costOf) }, count);
    },
    describe: (book) => (values.has(book) ? describeValue(key, Number(values.get(book))) : undefined),
  };
}
