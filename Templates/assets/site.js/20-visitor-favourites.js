// The owner's favourites are the starting state, and a record says where the visitor differs.

import { bookRecord, entriesOf, saveBookChoices } from "./20-remembered-books.js";

/** @returns {Map<string, boolean>} The visitor's changes, by book id. */
export function favouriteChanges() {
  return new Map(entriesOf("starred").map(({ book, isStarred }) => [book.id, isStarred === true]));
}

/**
 * @param {BookSummary} book
 * @param {boolean} isStarred
 */
export function starRecord(book, isStarred) {
  return bookRecord("starred", book, isStarred === book.favourite ? null : { isStarred });
}

/**
 * @param {BookSummary} book
 * @param {boolean} isFavourite
 */
export function setFavourite(book, isFavourite) {
  return saveBookChoices([starRecord(book, isFavourite)]);
}
