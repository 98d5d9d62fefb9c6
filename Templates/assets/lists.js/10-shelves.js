// This bundle holds what only pages that list books need. Each later file starts its own feature.

import { watchStored } from "../head.js/10-storage.js";
import { buildElement, selectAll } from "../site.js/11-elements.js";
import { rememberedBooks } from "../site.js/20-remembered-books.js";
import { favouriteChanges } from "../site.js/20-visitor-favourites.js";
import { showStar } from "../site.js/21-stars.js";
import { keptIds, markAvailability } from "../site.js/22-availability.js";
import { markOwnReading } from "../site.js/22-card-marks.js";
import { createCard } from "../site.js/22-cards.js";
import { checkBooks, currentBooks } from "../site.js/72-current-books.js";

/**
 * Calls `update` with the books of a remembered list: at once, after checking, and on each change.
 * A book that has left the library is left out, but stays stored in case it returns.
 * @param {string} name
 * @param {(books: BookSummary[]) => void} update
 */
export function watchCurrentBooks(name, update) {
  const report = () => update(rememberedBooks(name).filter(({ id }) => currentBooks.get(id) !== null));
  watchStored("summaries", report);
  watchStored(name === "unstarred" ? "starred" : name, async () => {
    report();
    await checkBooks(rememberedBooks(name).flatMap(({ id }) => (currentBooks.has(id) ? [] : id)));
    report();
  });
}

/**
 * Makes a function that gives the cards of remembered books, and the same card for the same book.
 * @returns {(book: BookSummary) => HTMLElement}
 */
export function cardMaker() {
  /** @type {Map<string, HTMLElement>} */
  const made = new Map();
  return (book) => {
    const key = JSON.stringify(book);
    const card = made.get(key) || createCard(book);
    made.set(key, card);
    // Hides the image, which a rebuild may have removed; a hidden lazy image is not requested.
    card.classList.toggle("unchecked", !currentBooks.has(book.id));
    return card;
  };
}

/**
 * Makes a list hold these cards. Those that stay are not moved, so they keep the focus.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} cards
 */
export function showCards(list, cards) {
  const focused = Array.from(list.children).findIndex((card) => card.contains(document.activeElement));
  for (const card of selectAll(".card", list)) if (!cards.includes(card)) card.remove();
  const changes = favouriteChanges();
  const kept = keptIds();
  cards.forEach((card, index) => {
    if (list.children[index] === card) return;
    list.insertBefore(card, list.children[index] || null);
    showStar(card, changes);
    markAvailability(card, kept);
    markOwnReading(card);
  });
  if (focused >= 0 && cards.length && !list.contains(document.activeElement)) {
    selectAll(".star", cards[Math.min(focused, cards.length - 1)])[0].focus({ preventScroll: true });
  }
}

/**
 * @param {string} id
 * @param {string} heading
 * @param {...HTMLElement} controls
 */
export function buildShelf(id, heading, ...controls) {
  const header = buildElement("header", {}, buildElement("h2", {}, heading), ...controls);
  return buildElement("section", { class: "shelf wide", id }, header, buildElement("ul", { class: "cards" }));
}

/**
 * @param {HTMLElement} shelf
 * @param {HTMLElement[]} cards
 */
export function fillShelf(shelf, cards) {
  showCards(selectAll(".cards", shelf)[0], cards);
  shelf.style.setProperty("--books", String(cards.length));
  shelf.hidden = !cards.length;
}
