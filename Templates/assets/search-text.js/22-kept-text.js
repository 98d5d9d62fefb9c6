// A segment's index covers many books, and is too large to keep with one. So a kept book is searched
// by reading its own text, which is on the device.

import { loadIndexFile, loadedIndexFiles } from "../site.js/13-loading.js";
import { termsOf } from "../search.js/10-terms.js";
import { ampersandsOf, compoundsOf } from "../search.js/12-spellings.js";
import { phraseSpans, phrasesOf } from "../search.js/13-phrases.js";
import { isOneMistakeFrom } from "../search.js/22-spelling.js";
import { loadBrowsing, withIndex } from "../search.js/24-manifest.js";
import { bookNamed } from "../search.js/30-books.js";
import { pagesInBlock } from "./21-hits.js";

/**
 * A segment's texts of the allowed books, with the files that hold their pages.
 * @param {ListedSegment} listed
 * @param {(book: number) => boolean} allows
 */
async function allowedTexts({ name: segmentName, books }, allows) {
  if (!books.flat().some(allows)) return [];
  /** @type {TextSegment} */
  const segment = await loadIndexFile(`${segmentName}.js`);
  return segment.texts.flatMap(([name, pageCount, hasPassages], index) => {
    const files = Array.from({ length: Math.ceil(pageCount / pagesInBlock) }, (_, block) => `${name}-${block}.js`);
    return books[index].filter(allows).map((book) => ({ name, book, files, hasPassages: Boolean(hasPassages) }));
  });
}

/**
 * What searching inside a book takes from `search/`.
 * @param {string} id
 */
export function indexFilesOf(id) {
  return withIndex(async (manifest) => {
    const [book] = await Promise.all([bookNamed(manifest, id), loadBrowsing(manifest)]);
    /** @type {ListedSegment[]} */
    const segments = manifest.texts ? await loadIndexFile(`${manifest.texts}.js`) : [];
    const texts = await Promise.all(segments.map((listed) => allowedTexts(listed, (other) => other === book?.number)));
    // The manifest may have been asked for with a query.
    const loaded = [...loadedIndexFiles].filter((file) => !file.startsWith("index.js"));
    return ["index.js", ...loaded, ...texts.flat().flatMap(({ files }) => files)];
  });
}

/** @type {WeakMap<string[], {terms: string[], letters: string, compounds?: string[]}>} */
const termsByPage = new WeakMap();

/**
 * The terms of a page that a word stands for.
 * @param {string[]} page Its text comes first.
 * @param {Word} word
 * @param {boolean} [isForgiving]
 */
function termsFor(page, word, isForgiving) {
  const textsOf = (/** @type {Term[]} */ terms) => terms.map(({ text }) => text);
  let known = termsByPage.get(page);
  if (!known) {
    const words = textsOf(termsOf(page[0]));
    known = { terms: [...new Set([...words, ...textsOf(ampersandsOf(page[0]))])], letters: words.join("") };
    termsByPage.set(page, known);
  }
  const spellings = [word, ...(word.compounds || [])];
  const mayCorrect = isForgiving && !word.phrase && word.text.length > 3 && word.text >= "a";
  /** @param {string} term */
  const fits = (term) =>
    spellings.some(({ text, isPrefix }) => term === text || (isPrefix && term.startsWith(text) && !/[+#]$/.test(term))) ||
    (mayCorrect && isOneMistakeFrom(word, term));
  const found = known.terms.filter(fits);
  const { letters } = known;
  // Compounds cost most, so they are made only where one could match.
  const mayBeJoined = spellings.some(({ text }) => text > "\u0e00" || letters.includes(text));
  if (found.length || !mayBeJoined) return found;
  return (known.compounds = known.compounds || textsOf(compoundsOf(page[0]))).filter(fits);
}

/** @type {typeof import("./20-segments.js").searchSegment} */
export async function scanSegment(listed, { words, isForgiving }, allows) {
  const phrases = phrasesOf(words);
  /** @type {Map<string, number>} */
  const markedLengths = new Map();
  /** @type {Matches} */
  const matches = {
    documents: new Float64Array(),
    phrases,
    isPartial: false,
    explain: () => [],
    markedLength: (term) => markedLengths.get(term) || 0,
  };
  /** @type {(page: string[], word: Word) => boolean} */
  const hasLooseWord = (page, word) => {
    const terms = termsFor(page, word, isForgiving);
    for (const term of terms) markedLengths.set(term, (term.startsWith(word.text) ? word.text : term).length);
    return terms.length > 0;
  };
  /** @type {(page: string[], number: number, all: string[][]) => boolean} */
  const isMatch = (page, number, all) => {
    // A phrase may run on into the next page.
    const both = all.slice(number, number + 2);
    const has = (/** @type {Word} */ word) =>
      word.phrase ? word.text > "\u0e00" || both.some((one) => termsFor(one, word).length) : hasLooseWord(page, word);
    const begins = (/** @type {Phrase} */ phrase) =>
      phraseSpans(both.map(([text]) => text).join(" "), phrase)[0]?.start < page[0].length;
    return words.every(has) && phrases.every(begins);
  };

  const texts = (await allowedTexts(listed, allows)).map(async ({ files, ...text }) => {
    /** @type {string[][]} */
    const all = (await Promise.all(files.map(loadIndexFile))).flat();
    const pages = all.flatMap((page, number) => (isMatch(page, number, all) ? number : []));
    const reach = (/** @type {number} */ page) => Math.min(page + Math.min(phrases.length, 1), all.length - 1);
    return { ...text, pages, hits: [], cost: 0, reach, matches };
  });
  return { texts: (await Promise.all(texts)).filter(({ pages }) => pages.length), isPartial: false };
}
