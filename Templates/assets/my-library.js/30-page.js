// Fills my-library.html. A shelf shows its latest books, and leads to all of them on the search page.

import { watchStored } from "../head.js/10-storage.js";
import { translate } from "../site.js/10-translation.js";
import { buildElement, selectAll, siteAddress } from "../site.js/11-elements.js";
import { storedSummary } from "../site.js/20-remembered-books.js";
import { createCard } from "../site.js/22-cards.js";
import { checkBooks, currentBooks } from "../site.js/72-current-books.js";
import { ownShelves } from "./10-shelves.js";

const mostCards = 24;

/** @param {OwnShelf} shelf */
function buildOwnShelf({ name, title, books }) {
  const query = `mine:"${name.replace(/["“”„«»＂]/g, " ")}"`;
  const href = siteAddress(`search.html?${new URLSearchParams({ q: query })}`);
  const more = buildElement("a", { class: "more", href }, translate("book_count", { count: books.length }));
  const cards = books.slice(0, mostCards).map((book) => {
    const card = createCard(storedSummary(book));
    card.classList.toggle("unchecked", !currentBooks.has(book.id));
    return card;
  });
  return buildElement(
    "section",
    { class: "shelf wide", style: `--books:${cards.length}` },
    buildElement("header", {}, buildElement("h2", {}, title), more),
    buildElement("ul", { class: "cards" }, ...cards)
  );
}

/** @param {HTMLElement} container */
function setUpOwnShelves(container) {
  let shown = "";
  const update = async () => {
    // A book that has left the library stays stored in case it returns.
    const isThere = (/** @type {BookReference} */ { id }) => currentBooks.get(id) !== null;
    const shelves = (await ownShelves()).map((shelf) => ({ ...shelf, books: shelf.books.filter(isThere) }));
    const books = shelves.flatMap((shelf) => shelf.books.slice(0, mostCards));
    const unchecked = [...new Set(books.map(({ id }) => id))].filter((id) => !currentBooks.has(id));
    // Drawing anew loses the focus and the scrolling.
    if (shown === (shown = JSON.stringify([shelves, books.map((book) => storedSummary(book)), unchecked]))) return;
    container.replaceChildren(...shelves.filter((shelf) => shelf.books.length).map(buildOwnShelf));
    selectAll("#own-empty")[0].hidden = books.length > 0;
    if (unchecked.length) checkBooks(unchecked).then(update);
  };
  for (const kind of ["status", "ratings", "shelves", "positions", "summaries"]) watchStored(kind, update);
}

selectAll("#own-shelves").forEach(setUpOwnShelves);
