// Reads what Sources/Search/Books/BookGroup writes.

import { loadIndexFile } from "../site.js/13-loading.js";
import { numbersIn } from "./24-manifest.js";

/** @type {WeakMap<object, {lengths: number[], names: string[]}>} */
const decodedLists = new WeakMap();

/**
 * The file that holds an item, and the item's offset in it.
 * @param {Files} list
 * @param {number} offset
 */
function locate(list, offset) {
  const decoded = decodedLists.get(list) || { lengths: numbersIn(list[0]), names: list[1].split(" ") };
  decodedLists.set(list, decoded);
  let index = 0;
  while (offset >= decoded.lengths[index]) offset -= decoded.lengths[index++];
  return { file: `${decoded.names[index]}.js`, offset };
}

/**
 * A book's group, its place there from A to Z, and a number that orders it among all books.
 * @param {Manifest} manifest
 * @param {number} number
 */
async function placeOf(manifest, number) {
  const { file, offset } = locate(manifest.books.groups, number);
  /** @type {BookGroup} */
  const group = await loadIndexFile(file);
  if (typeof group.slots === "string") group.slots = numbersIn(group.slots);
  const place = group.slots ? group.slots.indexOf(offset) : offset;
  return { group, place, order: number - offset + place };
}

/**
 * @param {Manifest} manifest
 * @param {number} number
 * @param {"records" | "prose"} kind
 */
export async function loadOfBook(manifest, number, kind) {
  const { group, place } = await placeOf(manifest, number);
  const { file, offset } = locate(group[kind], place);
  return (await loadIndexFile(file))[offset];
}

/** @type {(manifest: Manifest, number: number) => Promise<IndexedBook>} */
export async function loadBook(manifest, number) {
  const [id, title, authors, flags, hue, image, rarer] = await loadOfBook(manifest, number, "records");
  const summary = {
    id,
    url: `books/${encodeURIComponent(rarer.slug || id)}.html`,
    title,
    authors,
    favourite: Boolean(flags & 1),
    stored: Boolean(flags & 2),
    hasFiles: Boolean(flags & 4),
    hue,
    thumbnail: image ? { url: image[0], width: image[1], height: image[2] } : null,
    series: rarer.series,
    seriesIndex: rarer.seriesIndex,
    rating: rarer.rating,
    status: rarer.status,
  };
  return { number, summary, aliases: [], ...rarer };
}

/**
 * The first books by cost and then from A to Z. Numbers order only the groups, so this loads those
 * that it returns books of.
 * @param {Manifest} manifest
 * @param {{documents: ArrayLike<number>, costs?: ArrayLike<number>}} found By cost, then by number.
 * @param {number} limit
 */
export async function inAToZOrder(manifest, { documents, costs = [] }, limit) {
  const groupAt = (/** @type {number} */ index) => locate(manifest.books.groups, documents[index]).file;
  let end = Math.min(limit, documents.length);
  while (end && end < documents.length && costs[end] === costs[end - 1] && groupAt(end) === groupAt(end - 1)) end++;
  const places = await Promise.all(Array.from({ length: end }, (_, index) => placeOf(manifest, documents[index])));
  return [...places.keys()]
    .sort((left, right) => costs[left] - costs[right] || places[left].order - places[right].order)
    .slice(0, limit)
    .map((index) => documents[index]);
}
