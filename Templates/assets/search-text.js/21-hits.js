import { loadIndexFile } from "../site.js/13-loading.js";
import { phraseSpans } from "../search.js/13-phrases.js";
import { loadBook } from "../search.js/25-groups.js";
import { matchingSpans } from "../search.js/40-highlighting.js";

export const pagesInBlock = 16;
const mostWordsToFind = 8;

/**
 * What the reader is to mark, as the book spells it, since the query may have a mistake or a compound.
 * @param {string} text
 * @param {Span[]} quoted
 * @param {Matches} matches
 */
function wordsToFind(text, quoted, matches) {
  const textOf = (/** @type {Span} */ { start, end }) => text.slice(start, end);
  const loose = matchingSpans(text, { ...matches, phrases: [] }).map(textOf);
  const distinct = new Map(loose.map((word) => [word.toLowerCase(), word]));
  const phrases = quoted.map((span) => `"${textOf(span).replace(/["“”„«»]/g, " ")}"`);
  return [...phrases, ...distinct.values()].slice(0, mostWordsToFind).join(" ");
}

/**
 * @param {Manifest} manifest
 * @param {MatchingText} source
 * @param {number} page From 0.
 * @returns {Promise<PageHit | null>} Null if the page has a phrase's pairs, but not the phrase.
 */
export async function loadPageHit(manifest, source, page) {
  const { name, matches, hasPassages } = source;
  const loadPage = async (/** @type {number} */ number) =>
    (await loadIndexFile(`${name}-${Math.floor(number / pagesInBlock)}.js`))[number % pagesInBlock];
  const numbers = Array.from({ length: source.reach(page) - page + 1 }, (_, offset) => page + offset);
  const pages = await Promise.all(numbers.map(loadPage));
  const [[own, chapter]] = pages;
  const whole = pages.map(([line]) => line).join(" ");
  const quoted = (matches.phrases || []).map((phrase) => phraseSpans(whole, phrase)[0]);
  if (quoted.some((span) => !span || span.start >= own.length)) return null;

  const text = quoted.some(({ end }) => end > own.length) ? whole : own;
  const book = await loadBook(manifest, source.book);
  const address = book.texts.find(([other]) => other === name)?.[1];
  // Only the site's own readers can be told what to find.
  const find = address && !hasPassages ? "" : `&find=${encodeURIComponent(wordsToFind(text, quoted, matches))}`;
  const url = `${address || book.summary.url}#${hasPassages ? "passage" : "page"}=${page + 1}${find}`;
  return { book, page: page + 1, isPassage: hasPassages, chapter, url, text, matches };
}
