// Reads what Sources/Search/Browsing writes.

import { loadIndexFile } from "../site.js/13-loading.js";
import { forEachPosting } from "../search.js/21-lexicon.js";
import { numbersIn } from "../search.js/24-manifest.js";

const booksInDirectory = 1024;

/**
 * The values in one of an order's files, ascending.
 * @param {Order} order
 * @param {number} file
 * @returns {Promise<ValueRun[]>}
 */
export async function loadRuns(order, file) {
  /** @type {string} */
  const lists = await loadIndexFile(`${order.names.split(" ")[file]}.js`);
  let value = order.firstValues[file];
  return lists.split("!").map((postings) => {
    /** @type {number[]} */
    const books = [];
    forEachPosting({ postings }, (book, step) => {
      if (books.push(book) === 1) value += step;
    });
    return { value, books };
  });
}

/**
 * The values of a field that lie in a range, with their books.
 * @param {Browsing} browsing
 * @param {string} field
 * @param {number[]} range
 */
export async function runsBetween({ orders }, field, [low, high]) {
  const loading = [orders[field], field === "finished" && orders.reread].flatMap((order) =>
    order
      ? order.firstValues.flatMap((first, file, all) =>
        first > high || all[file + 1] <= low ? [] : loadRuns(order, file))
      : []
  );
  return (await Promise.all(loading)).flat().filter(({ value }) => low <= value && value <= high);
}

/** @param {number} book */
function directoryOf(book) {
  return Math.floor(book / booksInDirectory);
}

/** @param {number[]} books */
export function directoriesOf(books) {
  return [...new Set(books.map(directoryOf))];
}

/**
 * How many of these books each of an order's files has.
 * @param {Order} order
 * @param {number[]} books
 */
export async function countByFile({ firstValues, directories = "" }, books) {
  const names = directories.split(" ");
  /** @type {number[][]} */
  const loaded = [];
  await Promise.all(
    directoriesOf(books).map(async (index) => {
      loaded[index] = numbersIn(await loadIndexFile(`${names[index]}.js`));
    })
  );
  const counts = [0, ...firstValues].fill(0);
  for (const book of books) counts[loaded[directoryOf(book)][book % booksInDirectory]]++;
  return counts.slice(1);
}
