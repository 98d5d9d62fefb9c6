// Finds in the index what Sources/Query/QueryMatcher finds in the books.

import { joinedTermsOf, termsOf } from "../search.js/10-terms.js";
import { documentsOf } from "../search.js/21-lexicon.js";
import { lookUp } from "../search.js/21-shards.js";
import { booksInLanguage, nameIn } from "../search.js/31-filters.js";
import { rangeFields, rangeOf } from "./11-ranges.js";
import { runsBetween } from "./20-orders.js";

/** @type {Record<string, string>} */
const termPrefixes = {
  tag: "#", author: "@", series: "$series:", status: "$status:", publisher: "$publisher:", format: "$format:",
};
/** @type {Record<string, string>} */
const wordSigns = { author: "%", series: "^" };

/**
 * Equal for names that share a page: those that differ only in case, spacing, hyphens or Unicode form.
 * @param {string} name
 */
export function identityOfName(name) {
  const folded = name.toLowerCase().toUpperCase().normalize().replace(/[\s\p{Pd}]+/gu, " ");
  return folded.replace(/ ?([^\p{L}\p{M}\p{N} ]) ?/gu, "$1").trim();
}

/**
 * Every entry whose term begins so.
 * @param {Manifest} manifest
 * @param {string} prefix
 */
export async function entriesUnder(manifest, prefix) {
  return (await lookUp(manifest.books.terms, prefix, true, Infinity)).entries;
}

/**
 * A field's names, or those with just these words.
 * @param {Manifest} manifest
 * @param {string} field
 * @param {string} [words]
 * @returns {Promise<NamedBooks[]>}
 */
export async function namesOfField(manifest, field, words) {
  const prefix = Object.keys(termPrefixes).includes(field) ? termPrefixes[field] : `*${field.replace(/_$/, "")}:`;
  const entries = await entriesUnder(manifest, words === undefined ? prefix : `${prefix}${words}|`);
  return entries.map((entry) => ({ name: nameIn(entry), books: documentsOf([entry]) }));
}

/**
 * The books that have each term of a text, after a sign. One unspaced character may begin a pair.
 * @param {Manifest} manifest
 * @param {string} sign
 * @param {string} text
 */
export async function booksWithEveryTerm(manifest, sign, text) {
  const terms = termsOf(text).filter(
    // The last character of a run of Chinese or Japanese is in the pair before it.
    (term, index, all) => !(term.isLoneCharacter && all[index - 1]?.ends.some((end) => end > term.start))
  );
  const [first, ...others] = await Promise.all(
    terms.map(async (term) =>
      documentsOf((await lookUp(manifest.books.terms, sign + term.text, term.isLoneCharacter, Infinity)).entries))
  );
  const sets = others.map((books) => new Set(books));
  return (first || []).filter((book) => sets.every((set) => set.has(book)));
}

/**
 * `Jules Verne` for `Verne, Jules`, and the other way round, since the index has either.
 * @param {string} name
 */
function otherSpellingsOfAuthor(name) {
  const [surname, given] = name.split(/\s*,\s*/);
  if (given) return [`${given} ${surname}`];
  const words = name.split(/\s+/).slice(0, 8);
  return [...words.keys()].slice(1).map((cut) => `${words.slice(cut).join(" ")}, ${words.slice(0, cut).join(" ")}`);
}

/**
 * @param {Manifest} manifest
 * @param {string} field
 * @param {string} name
 */
async function booksWithExactName(manifest, field, name) {
  for (const spelling of [name, ...(field === "author" ? otherSpellingsOfAuthor(name) : [])]) {
    const alike = await namesOfField(manifest, field, joinedTermsOf(spelling));
    const same = alike.filter((other) => identityOfName(other.name) === identityOfName(spelling));
    if (same.length) return same.flatMap(({ books }) => books);
  }
  return [];
}

/**
 * The books for which a field has a value. A book may be listed twice.
 * @param {Manifest} manifest
 * @param {Browsing} browsing
 * @param {string} field
 * @param {QueryValue} value
 * @returns {Promise<number[]>}
 */
export async function booksWithValue(manifest, browsing, field, value) {
  const text = value.text.trim();
  if (field in rangeFields) {
    return (await runsBetween(browsing, field, rangeOf(field, text) || [1, 0])).flatMap(({ books }) => books);
  }
  if (field === "language") return booksInLanguage(manifest, text);
  if (field === "format") return booksWithExactName(manifest, field, text.replace(/^\./, ""));
  const aliases = field === "tag" ? browsing.tagAliases : [];
  const name = aliases.find(([alias]) => identityOfName(alias) === identityOfName(text))?.[1] || text;
  const words = joinedTermsOf(name);
  if (value.isExact || !words) return booksWithExactName(manifest, field, name);
  if (field === "author" || field === "series") return booksWithEveryTerm(manifest, wordSigns[field], name);
  return (await namesOfField(manifest, field, words)).flatMap(({ books }) => books);
}
