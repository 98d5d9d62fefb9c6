import { isSameName, joinedTermsOf, termHash } from "./10-terms.js";
import { documentsOf } from "./21-lexicon.js";
import { lookUp } from "./21-shards.js";
import { withIndex } from "./24-manifest.js";
import { inAToZOrder, loadBook } from "./25-groups.js";

/**
 * The books that a term such as `!stored` stands for.
 * @param {Manifest} manifest
 * @param {string} term
 */
export async function booksUnder(manifest, term) {
  return documentsOf((await lookUp(manifest.books.terms, term)).entries);
}

/**
 * The book with this id, or else this former id, or else this title.
 * @param {Manifest} manifest
 * @param {string} name
 * @param {boolean} mayBeTitle Not for a stored id, which would pass to another book once its own has gone.
 * @returns {Promise<IndexedBook | undefined>}
 */
export async function bookNamed(manifest, name, mayBeTitle = false) {
  const hash = termHash(joinedTermsOf(name).replace(/ /g, ""));
  const numbers = await booksUnder(manifest, `=${(hash >>> 8).toString(16).padStart(6, "0")}`);
  const ordered = await inAToZOrder(manifest, { documents: numbers }, Infinity);
  const books = await Promise.all(ordered.map((number) => loadBook(manifest, number)));
  return (
    books.find(({ summary }) => summary.id === name) ||
    books.find(({ summary }) => isSameName(summary.id, name)) ||
    books.find(({ aliases }) => aliases.some((alias) => isSameName(alias, name))) ||
    books.find(({ summary }) => mayBeTitle && isSameName(summary.title, name))
  );
}

/**
 * @param {string[]} entries As `bookNamed` takes them, in any case.
 * @returns {Promise<(BookSummary | null)[]>}
 */
export function findBooks(entries, mayBeTitles = false) {
  return withIndex(async (manifest) => {
    const books = await Promise.all(entries.map((entry) => bookNamed(manifest, entry, mayBeTitles)));
    return books.map((book) => (book ? book.summary : null));
  });
}

/** @returns {Promise<BookSummary[]>} From A to Z. */
export function ownersFavourites() {
  return withIndex(async (manifest) => {
    const numbers = await inAToZOrder(manifest, { documents: await booksUnder(manifest, "!favourite") }, Infinity);
    return Promise.all(numbers.map(async (number) => (await loadBook(manifest, number)).summary));
  });
}
