// Reads what Sources/Search/Texts writes. A passage of an EPUB counts as a page.

import { loadIndexFile } from "../site.js/13-loading.js";
import { utf8 } from "../search.js/10-terms.js";
import { phrasesOf } from "../search.js/13-phrases.js";
import { matchWords } from "../search.js/23-matching.js";
import { pagesWithPairs } from "./10-pairs.js";

/**
 * @param {string} name
 * @returns {Promise<TextSegment>}
 */
async function loadSegment(name) {
  const segment = await loadIndexFile(`${name}.js`);
  if (segment.name) return segment;
  const hex = (/** @type {string} */ word) => Array.from(utf8.encode(word), (byte) => byte.toString(16)).join("");
  for (const list of ["terms", "endings"]) {
    /** @type {ShardList} */
    const shards = segment[list];
    shards.names = shards.guideWords.map((word) => `${name}-${list[0]}${hex(word)}`).join(" ");
  }
  return Object.assign(segment, { name });
}

/**
 * Finds the pages that hold every word, and every pair of each phrase.
 * @param {ListedSegment} listed
 * @param {Reading} reading
 * @param {(book: number) => boolean} allows
 * @returns {Promise<{texts: MatchingText[], isPartial: boolean}>}
 */
export async function searchSegment(listed, reading, allows) {
  const books = listed.books.map((numbers) => numbers.filter(allows));
  if (!books.some((numbers) => numbers.length)) return { texts: [], isPartial: false };
  const segment = await loadSegment(listed.name);
  const phrases = phrasesOf(reading.words);
  const reaches = await Promise.all(phrases.map((phrase) => pagesWithPairs(segment, phrase)));
  if (reaches.some((pages) => !pages.size)) return { texts: [], isPartial: false };

  const words = reading.words.filter((word) => !word.phrase);
  const matches = await matchWords(segment, { ...reading, words }, {
    weigh: (timesOnPage) => timesOnPage,
    tieBreak: () => 0,
    allows: (page) => reaches.every((pages) => pages.has(page)),
  });
  matches.phrases = phrases;

  const textOfPage = new Uint32Array(segment.count);
  let end = 0;
  const texts = segment.texts.map(([name, pageCount, hasPassages], index) => {
    const first = end;
    textOfPage.fill(index, first, (end += pageCount));
    /** @param {number} page */
    const reach = (page) => Math.max(page, ...reaches.map((pages) => Number(pages.get(first + page)) - first));
    /** @type {number[]} */
    const pages = [];
    return { name, first, hasPassages: Boolean(hasPassages), pages, cost: 0, reach, matches };
  });
  matches.documents.forEach((page, rank) => {
    const text = texts[textOfPage[page]];
    if (text.pages.push(page - text.first) === 1) text.cost = matches.costs?.[rank] || 0;
  });
  return {
    texts: texts.flatMap((text, index) =>
      text.pages.length ? books[index].map((book) => ({ ...text, book, pages: [...text.pages], hits: [] })) : []
    ),
    isPartial: matches.isPartial,
  };
}
