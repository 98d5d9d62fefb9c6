// Reads what Sources/Search/Browsing writes.

import { loadIndexFile } from "../site.js/13-loading.js";
import { numbersIn } from "../search.js/24-manifest.js";

const booksInDirectory = 1024;

/** @param {number[]} gaps */
function numbersAfter(gaps) {
  let number = -1;
  return gaps.map((gap) => (number += gap + 1));
}

/** @param {string} encoded Ascending numbers, as gaps. */
export function booksInGaps(encoded) {
  return numbersAfter(numbersIn(encoded));
}

/**
 * The values in one of an order's files, ascending.
 * @param {Order} order
 * @param {number} file
 * @returns {Promise<ValueRun[]>}
 */
export async function loadRuns(order, file) {
  const numbers = numbersIn(await loadIndexFile(`${order.names.split(" ")[file]}.js`));
  const runs = [];
  for (let at = 0, value = order.firstValues[file]; at < numbers.length; ) {
    value += numbers[at];
    const end = at + 2 + numbers[at + 1];
    runs.push({ value, books: numbersAfter(numbers.slice(at + 2, end)) });
    at = end;
  }
  return runs;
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
