// The query language. Tests/Fixtures/queries.json holds it to the same results as Sources/Query.

import { translate } from "../site.js/10-translation.js";
import { loadIndexFile } from "../site.js/13-loading.js";
import { parseQuery } from "../search.js/13-query.js";
import { tokensOf } from "../search.js/12-spellings.js";
import { documentsOf } from "../search.js/21-lexicon.js";
import { loadBrowsing, numbersIn } from "../search.js/24-manifest.js";
import { booksUnder } from "../search.js/30-books.js";
import { isInEvery } from "../search.js/31-filters.js";
import { checkPhrases, withShortPairs } from "../search.js/32-book-phrases.js";
import { QueryProblem, queryPartsOf } from "./10-parts.js";
import { checkedFieldOf } from "./12-fields.js";
import { sortingBy } from "./21-sorting.js";
import { booksWithEveryTerm, booksWithValue } from "./22-conditions.js";
import { booksOnOwnShelf } from "./23-own-shelves.js";

/** As in Sources/Query. */
const longestQuery = 4096;

/**
 * A query's parts, each with its field checked, or with none and the words that it stands for.
 * @param {Browsing} browsing
 * @param {string} text
 * @throws {QueryProblem}
 */
function checkedPartsOf(browsing, text) {
  const parts = queryPartsOf(text.slice(0, longestQuery));
  return parts.map((part) => {
    const field = checkedFieldOf(browsing, part);
    const { isQuoted } = part.values[0];
    const words = [part.field, ...part.values.map((value) => value.text)].join(" ").trim();
    // These would be searched for as words, which nobody who writes fields means.
    if (!isQuoted && /^(OR|AND|NOT)$/.test(words) && parts.some((other) => other.field)) {
      throw new QueryProblem(translate("search_no_operators", { name: words }));
    }
    const bare = words.replace(/-/g, "");
    return { ...part, field, isQuoted, words: /^(\d{3})?\d{9}.$/.test(bare) ? bare : words };
  });
}

/**
 * The parts that are words to be found. Only one that ends the query may be unfinished.
 * @param {ReturnType<typeof checkedPartsOf>} parts
 */
function queryOfWords(parts) {
  const wanted = parts.filter(({ field, isNegated }) => !field && !isNegated);
  const query = parseQuery(wanted.map(({ words, isQuoted }) => (isQuoted ? `"${words}"` : words)).join(" "));
  if (wanted[wanted.length - 1] === parts[parts.length - 1]) return query;
  const words = query.words.map((word) => ({
    ...word,
    isPrefix: word.isPrefix && tokensOf(word.text)[0].isLoneCharacter,
    compounds: word.compounds?.map(({ text }) => ({ text, isPrefix: false })),
  }));
  return { ...query, words };
}

/**
 * Every book's number. A small library leaves most numbers unused.
 * @param {Manifest} manifest
 */
async function everyBook({ books: { groups, count, terms } }) {
  if (terms.isPaged || !count) return Array.from({ length: count }, (_, number) => number);
  /** @type {BookGroup[]} */
  const loaded = await Promise.all(groups[1].split(" ").map((name) => loadIndexFile(`${name}.js`)));
  const lengths = numbersIn(groups[0]);
  let end = 0;
  return loaded.flatMap(({ slots = [] }, index) => {
    const first = (end += lengths[index]) - lengths[index];
    return (typeof slots === "string" ? numbersIn(slots) : slots).map((slot) => first + slot);
  });
}

/**
 * The books of the list that a request names, and those with no tag if it asks for them.
 * @param {Browsing} browsing
 * @param {URLSearchParams} request
 */
function loadNamedSets({ lists, untagged }, request) {
  const slug = request.get("list");
  const files = slug ? [lists.find(([name]) => name === slug)?.[2]] : [];
  if (request.get("untagged") && untagged) files.push(untagged);
  return files.map(async (name) => (name ? documentsOf([{ postings: await loadIndexFile(`${name}.js`) }]) : []));
}

/**
 * Tells whether a book has a phrase. Only one that has all its words is loaded for that.
 * @param {Manifest} manifest
 * @param {string} text
 * @returns {Promise<(book: number) => Promise<boolean>>}
 */
async function testOfPhrase(manifest, text) {
  const phrase = tokensOf(text).map((token) => token.text);
  const suspects = new Set(await booksWithEveryTerm(manifest, "", text));
  const isSuspect = await withShortPairs(manifest, parseQuery(`"${text}"`).words, (book) => suspects.has(book));
  const matches = /** @type {Matches} */ ({ phrases: [phrase] });
  return async (book) => isSuspect(book) && Boolean(await checkPhrases(manifest, book, matches));
}

/**
 * Adds a request's fields, exclusions, list and order to what it would ask as plain words.
 * @param {Manifest} manifest
 * @param {URLSearchParams} request
 * @param {Question} plain
 * @returns {Promise<Question>}
 */
export async function readFullQuestion(manifest, request, plain) {
  const browsing = await loadBrowsing(manifest);
  // What keeps a list's page to its own books stands apart from what the visitor asks.
  const parts = checkedPartsOf(browsing, request.get("within") || "");
  let problem;
  try {
    parts.push(...checkedPartsOf(browsing, request.get("q") || ""));
  } catch (error) {
    if (!(error instanceof QueryProblem)) throw error;
    problem = error.message;
  }
  const hasSyntax = parts.some(({ field, isNegated }) => field || isNegated);
  const query = hasSyntax ? queryOfWords(parts) : plain.query;

  const required = loadNamedSets(browsing, request);
  const refused = [];
  const refusedPhrases = [];
  for (const { field, values, isNegated, words } of parts) {
    const tokens = !field && isNegated ? tokensOf(words) : [];
    if (field) {
      const isOwn = field === "mine" && !browsing.names.some((named) => named.field === field);
      const booksWith = (/** @type {QueryValue} */ value) =>
        isOwn ? booksOnOwnShelf(manifest, value) : booksWithValue(manifest, browsing, field, value);
      const lists = Promise.all(values.map(booksWith));
      (isNegated ? refused : required).push(lists.then((all) => all.flat()));
    } else if (tokens.length > 1) {
      refusedPhrases.push(testOfPhrase(manifest, words));
    } else if (tokens.length) {
      const [{ text, isLoneCharacter }] = tokens;
      refused.push(isLoneCharacter ? booksWithEveryTerm(manifest, "", text) : booksUnder(manifest, text));
    }
  }
  // Signs alone are words that no book has.
  const isActive = plain.isActive || required.length > 0 || !query.text.trim();
  if (isActive && !plain.isActive && !required.length) required.push(everyBook(manifest));
  const [kept, dropped, tests] = await Promise.all([
    Promise.all(required), Promise.all(refused), Promise.all(refusedPhrases),
  ]);

  const [isKept, excluded] = [isInEvery(manifest, kept), new Set(dropped.flat())];
  /** @param {number} book */
  const hasRefusedPhrase = async (book) => (await Promise.all(tests.map((has) => has(book)))).includes(true);
  const sort = request.get("sort");
  return {
    query,
    isActive,
    problem,
    allows: (book) => isKept(book) && !excluded.has(book) && plain.allows(book),
    isExcluded: tests.length ? hasRefusedPhrase : undefined,
    sort: sort ? (documents) => sortingBy(manifest, browsing, sort, documents) : undefined,
  };
}
