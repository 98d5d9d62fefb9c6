// The field `mine`, which only a browser knows: the visitor's own statuses and shelves.

import { translate } from "../site.js/10-translation.js";
import { loadBundle } from "../site.js/13-loading.js";
import { recordsOf } from "../site.js/17-store.js";
import { joinedTermsOf } from "../search.js/10-terms.js";
import { bookNamed } from "../search.js/30-books.js";
import { valueNaming } from "./10-parts.js";

/**
 * @param {Manifest} manifest
 * @param {OwnShelf[]} shelves
 */
async function numbersOn(manifest, shelves) {
  const found = await Promise.all(shelves.flatMap(({ books }) => books).map(({ id }) => bookNamed(manifest, id)));
  return found.flatMap((book) => (book ? book.number : []));
}

/**
 * @param {Manifest} manifest
 * @param {QueryValue} value
 */
export async function booksOnOwnShelf(manifest, { text }) {
  const { ownShelves, shelfKey } = await loadBundle("myLibrary");
  const shelves = await ownShelves();
  const exact = shelves.filter(({ name }) => shelfKey(name) === shelfKey(text));
  const words = joinedTermsOf(text);
  const alike = shelves.filter(({ name, title }) => words && [name, title].map(joinedTermsOf).includes(words));
  return numbersOn(manifest, exact.length ? exact : alike);
}

/**
 * @param {Manifest} manifest
 * @returns {Filter[]} None for a visitor who has marked no book.
 */
export function ownFilters(manifest) {
  const load = async () => {
    const shelves = await (await loadBundle("myLibrary")).ownShelves();
    const choices = shelves.map(async (shelf) => (
      { value: valueNaming(shelf.name, false), label: shelf.title, books: await numbersOn(manifest, [shelf]) }
    ));
    return Promise.all(choices);
  };
  const hasAny = ["status", "ratings", "shelves", "positions"].some((kind) => recordsOf(kind).length);
  return hasAny ? [{ field: "mine", title: translate("own_library"), load }] : [];
}
