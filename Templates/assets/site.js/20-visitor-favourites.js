// The owner's favourites are the starting state. Two lists, `starred` and `unstarred`, lie over it.

import { watchStored } from "../head.js/10-storage.js";
import { saveChoice } from "./12-notices.js";
import { rememberedBooks, rememberedBooksExcept } from "./20-remembered-books.js";

/** @returns {Map<string, boolean>} The visitor's changes, by book id. */
export function favouriteChanges() {
  const changes = new Map();
  for (const { id } of rememberedBooks("unstarred")) changes.set(id, false);
  for (const { id } of rememberedBooks("starred")) changes.set(id, true);
  return changes;
}

/** @param {() => void} update */
export function watchFavourites(update) {
  watchStored("starred", update);
  watchStored("unstarred", update);
}

/**
 * @param {BookSummary} book
 * @param {boolean} isFavourite
 */
export function setFavourite(book, isFavourite) {
  const [list, opposite] = isFavourite ? ["starred", "unstarred"] : ["unstarred", "starred"];
  const change = isFavourite === book.favourite ? [] : [book];
  saveChoice(list, [...change, ...rememberedBooksExcept(list, book.id)]);
  saveChoice(opposite, rememberedBooksExcept(opposite, book.id));
}
