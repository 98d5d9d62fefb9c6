import { storeReadiness } from "../site.js/17-store.js";
import { favouriteChanges } from "../site.js/20-visitor-favourites.js";
import { isSameName, joinedTermsOf } from "./10-terms.js";
import { documentsOf } from "./21-lexicon.js";
import { lookUp } from "./21-shards.js";
import { withIndex } from "./24-manifest.js";
import { bookNamed, booksUnder } from "./30-books.js";

const nameSigns = { tag: "#", author: "@" };

/** @param {Entry} entry That of a name, such as a tag or an author. */
export function nameIn({ term }) {
  return term.slice(term.indexOf("|") + 1);
}

/**
 * @param {Manifest} manifest
 * @param {NameKind} kind
 * @param {string} name
 */
async function booksWithName(manifest, kind, name) {
  const words = joinedTermsOf(name);
  const { entries } = await lookUp(manifest.books.terms, `${nameSigns[kind]}${words}|`, true);
  // `NET` and `.NET` have the same words, so the name decides; but `programacion` may lack its accent.
  const exact = entries.filter((entry) => isSameName(nameIn(entry), name));
  return documentsOf(exact.length || !words ? exact : entries);
}

/**
 * @param {Manifest} manifest
 * @param {string} language `en` includes `en-GB`.
 */
export async function booksInLanguage(manifest, language) {
  const code = language.toLowerCase().replace(/_/g, "-");
  const { entries } = await lookUp(manifest.books.terms, `:${code.split("-")[0]}`, true, Infinity);
  return documentsOf(entries.filter(({ term }) => `${term.toLowerCase()}-`.startsWith(`:${code}-`)));
}

/**
 * The owner's favourites, with the visitor's changes.
 * @param {Manifest} manifest
 */
async function favouriteBooks(manifest) {
  await storeReadiness;
  const numbers = new Set(await booksUnder(manifest, "!favourite"));
  await Promise.all(
    Array.from(favouriteChanges(), async ([id, isFavourite]) => {
      const book = await bookNamed(manifest, id);
      if (book) numbers[isFavourite ? "add" : "delete"](book.number);
    })
  );
  return numbers;
}

/**
 * @param {Manifest} manifest
 * @param {URLSearchParams} filters As in the address of the search page.
 * @returns {Promise<{isActive: boolean, allows: (book: number) => boolean}>}
 */
export async function applyFilters(manifest, filters) {
  const lists = await Promise.all([
    ...filters.getAll("tag").map((name) => booksWithName(manifest, "tag", name)),
    ...filters.getAll("author").map((name) => booksWithName(manifest, "author", name)),
    ...filters.getAll("language").filter(Boolean).map((language) => booksInLanguage(manifest, language)),
    ...(filters.get("stored") ? [booksUnder(manifest, "!stored")] : []),
    ...(filters.get("favourites") ? [favouriteBooks(manifest)] : []),
  ]);
  return { isActive: lists.length > 0, allows: isInEvery(manifest, lists) };
}

/**
 * @param {Manifest} manifest
 * @param {Iterable<number>[]} lists
 * @returns {(book: number) => boolean}
 */
export function isInEvery(manifest, lists) {
  const passed = new Uint16Array(manifest.books.count);
  lists.forEach((list, index) => {
    for (const book of list) if (passed[book] === index) passed[book]++;
  });
  return (book) => passed[book] === lists.length;
}

/**
 * Tags or authors that begin with `typed`, the most used first.
 * @param {NameKind} kind
 * @param {string} typed
 * @returns {Promise<string[]>}
 */
export function namesBeginning(kind, typed) {
  return withIndex(async (manifest) => {
    const { entries } = await lookUp(manifest.books.terms, nameSigns[kind] + joinedTermsOf(typed), true);
    return entries
      .map((entry) => ({ name: nameIn(entry), count: documentsOf([entry]).length }))
      .sort((left, right) => right.count - left.count)
      .map(({ name }) => name);
  });
}
