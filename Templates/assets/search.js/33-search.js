import { loadBundle } from "../site.js/13-loading.js";
import { isSameName, joinedTermsOf } from "./10-terms.js";
import { readingsOf } from "./13-query.js";
import { matchWords } from "./23-matching.js";
import { withIndex } from "./24-manifest.js";
import { bookNamed } from "./30-books.js";
import { loadBookHits, withShortPairs } from "./32-book-phrases.js";
import { readQuestion } from "./32-question.js";

/** By weight, from 1 up. */
export const fields = ["notes", "description", "isbn", "series", "tags", "author", "subtitle", "title"];

/** Grades up to this one are the lengths of titles. The other fields follow, best first. */
const longTitle = 15;

const nothingFound = () => ({ hits: [], count: 0, isPartial: false });

/**
 * @param {Manifest} manifest
 * @param {Question} question
 * @param {Reading} reading
 * @param {number} limit
 * @returns {Promise<Found<BookHit>>}
 */
async function searchBooks(manifest, { query, allows, isExcluded, sort }, reading, limit) {
  const length = Math.min(query.termCount, longTitle);
  const matches = await matchWords(manifest.books, reading, {
    weigh: (grade) => fields.length - Math.max(grade - longTitle, 0),
    // The title that is nearest the query in length has the fewest other words.
    tieBreak: (grade) => Math.abs(grade - length),
    allows: await withShortPairs(manifest, reading.words, allows),
  });
  const found = await loadBookHits(manifest, { ...matches, isExcluded, ...sort?.(matches.documents) }, limit);
  if (sort) return found;
  // The index does not know the order of a title's words, nor its punctuation.
  const terms = joinedTermsOf(query.text);
  /** @param {BookHit} hit */
  const exactness = ({ book: { summary: { title } } }) =>
    length && Number(joinedTermsOf(title) === terms) + Number(isSameName(title, query.text));
  found.hits.sort((left, right) => exactness(right) - exactness(left));
  return found;
}

/**
 * Searches the catalog and the text of its books, or with `in` the text of one.
 * @param {URLSearchParams} request As in the address of the search page.
 * @param {{books: number, pages: (bookCount: number) => number}} limits How many hits to load.
 * @returns {Promise<Results | null>} Null when nothing was asked.
 */
export function searchLibrary(request, limits) {
  return withIndex(async (manifest) => {
    const question = await readQuestion(manifest, request);
    const { query, isActive, allows, problem } = question;
    const id = request.get("in");
    if ((id || !isActive) && !query.text.trim()) return null;
    const within = id && (await bookNamed(manifest, id, true))?.number;
    const allowsText = id ? (/** @type {number} */ book) => book === within && allows(book) : allows;
    const isAnswerable = isActive || query.words.length > 0;
    let results = null;
    for (const reading of readingsOf(query.words)) {
      // What is no valid query may still be a title, but is not worth a guess.
      if (problem && reading.isForgiving) break;
      const books = id || !isAnswerable ? nothingFound() : await searchBooks(manifest, question, reading, limits.books);
      if (reading.needsBooks && !books.count) continue;
      const limit = manifest.texts && reading.words.length && limits.pages(books.count);
      const pages = limit
        ? await (await loadBundle("searchText")).searchTexts(manifest, reading, allowsText, limit, Boolean(id))
        : nothingFound();
      const isPartial = books.isPartial || pages.isPartial;
      results = { books, pages, isCorrected: reading.isForgiving, isPartial, problem };
      if (books.count || pages.count || isPartial) break;
    }
    return results;
  });
}
