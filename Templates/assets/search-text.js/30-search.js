import { bundles, loadIndexFile } from "../site.js/13-loading.js";
import { keptBookOfPage } from "../site.js/22-availability.js";
import { phrasesOf } from "../search.js/13-phrases.js";
import { searchSegment } from "./20-segments.js";
import { loadPageHit } from "./21-hits.js";
import { indexFilesOf, scanSegment } from "./22-kept-text.js";

/** Bounds what a phrase can load. Asking for more hits checks more. */
const mostChecksForHit = 32;

/** @param {MatchingText[]} texts */
function pageCountOf(texts, most = Infinity) {
  return texts.reduce((count, { pages }) => count + Math.min(pages.length, most), 0);
}

/**
 * Books by their best page and then by how many they have, each with its texts together.
 * @param {MatchingText[]} texts
 */
function groupedByBook(texts) {
  /** @type {Map<number, MatchingText[]>} */
  const groups = new Map();
  for (const text of [...texts].sort((left, right) => left.cost - right.cost)) {
    groups.set(text.book, [...(groups.get(text.book) || []), text]);
  }
  return [...groups.values()].sort(
    (left, right) => left[0].cost - right[0].cost || pageCountOf(right) - pageCountOf(left)
  );
}

/**
 * Shares out `limit` among the first texts, so that no one book fills the results.
 * @param {MatchingText[]} texts
 * @param {number} limit
 */
function choosePages(texts, limit) {
  let share = limit > 3 ? 2 : 1;
  while (share < limit && pageCountOf(texts, share) < limit) share++;
  return texts.flatMap((text) => text.pages.slice(0, share).map((page) => ({ text, page }))).slice(0, limit);
}

/**
 * Moves pages of the texts to their hits, or drops them if they lack a phrase, until there are enough.
 * @param {Manifest} manifest
 * @param {MatchingText[]} texts
 * @param {number} limit
 */
async function loadHits(manifest, texts, limit) {
  let hitCount = 0;
  for (let checked = 0; hitCount < limit && checked < limit * mostChecksForHit && pageCountOf(texts); ) {
    const chosen = choosePages(texts, Math.max(limit - hitCount, checked >> 1));
    const hits = await Promise.all(chosen.map(({ text, page }) => loadPageHit(manifest, text, page)));
    hits.forEach((hit, index) => {
      const { text } = chosen[index];
      text.pages.shift();
      if (hit) text.hits.push(hit);
    });
    checked += hits.length;
    hitCount += hits.filter(Boolean).length;
  }
}

/**
 * Searches inside the allowed books.
 * @param {Manifest} manifest
 * @param {Reading} reading
 * @param {(book: number) => boolean} allows
 * @param {number} limit
 * @param {boolean} [isInOrder] Whether a book's hits come as it is read, and not best first.
 * @returns {Promise<Found<PageHit>>}
 */
export async function searchTexts(manifest, reading, allows, limit, isInOrder) {
  /** @type {ListedSegment[]} */
  const segments = await loadIndexFile(`${manifest.texts}.js`);
  const search = isInOrder && keptBookOfPage() ? scanSegment : searchSegment;
  const found = await Promise.all(segments.map((segment) => search(segment, reading, allows)));
  const groups = groupedByBook(found.flatMap(({ texts }) => texts));
  const texts = groups.flat();
  if (isInOrder) for (const { pages } of texts) pages.sort((left, right) => left - right);
  await loadHits(manifest, texts, limit);

  const countOf = (/** @type {MatchingText[]} */ some) =>
    some.reduce((count, { hits }) => count + hits.length, pageCountOf(some));
  const hits = groups.flatMap((group) =>
    group.flatMap((text) => text.hits.map((hit) => ({ ...hit, countInBook: countOf(group) })))
  );
  return {
    hits: hits.slice(0, limit),
    count: countOf(texts),
    isPartial: found.some(({ isPartial }) => isPartial),
    // A page may have all the pairs of a longer phrase, but apart.
    isUpperBound: pageCountOf(texts) > 0 && phrasesOf(reading.words).some((phrase) => phrase.length > 2),
    hasPassages: texts.some((text) => text.hasPassages),
  };
}

bundles.searchText = { searchTexts, indexFilesOf };
