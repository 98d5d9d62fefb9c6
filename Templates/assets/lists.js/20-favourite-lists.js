// The index's first shelf and the favourites page: the visitor's stars, then what is left of the owner's.

import { translate } from "../site.js/10-translation.js";
import { buildElement, selectAll, selectOne, siteAddress } from "../site.js/11-elements.js";
import { loadBundle } from "../site.js/13-loading.js";
import { shelfLength, summariseBook } from "../site.js/20-remembered-books.js";
import { currentBooks } from "../site.js/72-current-books.js";
import { cardMaker, fillShelf, showCards, watchCurrentBooks } from "./10-shelves.js";

/**
 * Follows the visitor's changes on a page that prints the owner's favourites, or some of them.
 * The whole list is fetched only if the visitor has changed something.
 * @param {HTMLElement[]} printed
 * @param {boolean} isWhole
 * @param {(added: BookSummary[], owners: BookSummary[], count: number | null) => void} update
 *   `owners` lacks the removed books; `count` is of all favourites, once that is known.
 */
function watchAllFavourites(printed, isWhole, update) {
  /** @type {Record<string, BookSummary[]>} */
  const lists = { owners: printed.map(summariseBook), starred: [], unstarred: [] };
  let isAsked = isWhole;

  function report() {
    const [ownersIds, removed] = [lists.owners, lists.unstarred].map((books) => new Set(books.map(({ id }) => id)));
    // The owner may since have taken a book into their own list, which then shows it.
    const added = lists.starred.filter(({ id, favourite }) => !favourite && !ownersIds.has(id));
    const remaining = lists.owners.filter(({ id }) => !removed.has(id));
    update(added, remaining, isWhole ? added.length + remaining.length : null);
    if (!isAsked && added.length + removed.size) fetchOwners().catch(console.warn);
  }

  async function fetchOwners() {
    isAsked = true;
    lists.owners = await (await loadBundle("search")).ownersFavourites();
    isWhole = true;
    for (const book of lists.owners) currentBooks.set(book.id, book);
    report();
  }

  for (const name of ["unstarred", "starred"]) {
    watchCurrentBooks(name, (books) => {
      lists[name] = books;
      report();
    });
  }
}

/** @param {HTMLElement} shelf */
function setUpFavouritesShelf(shelf) {
  const printed = selectAll(".card", shelf);
  const printedById = new Map(printed.map((card) => [card.dataset.id, card]));
  const printedLink = selectOne(".more", shelf);
  const more = printedLink || buildElement("a", { class: "more", href: siteAddress("favourites.html") });
  selectAll("header", shelf)[0].append(more);
  const makeCard = cardMaker();
  watchAllFavourites(printed, !printedLink, (added, owners, count) => {
    const books = [...added, ...owners].slice(0, shelfLength);
    fillShelf(shelf, books.map((book) => printedById.get(book.id) || makeCard(book)));
    if (count === null) return;
    more.textContent = translate("book_count", { count });
    more.hidden = count <= shelfLength;
  });
}

/** @param {HTMLElement} list */
function setUpFavouritesPage(list) {
  const printed = selectAll(".card", list);
  const isWhole = Number(list.dataset.pageCount) <= 1;
  const empty = selectOne(".empty") || buildElement("div", { class: "empty" });
  empty.replaceChildren(buildElement("em", {}, translate("no_favourites")));
  list.after(empty);
  const makeCard = cardMaker();
  watchAllFavourites(printed, isWhole, (added, owners, count) => {
    const remaining = new Set(owners.map(({ id }) => id));
    const cards = printed.filter((card) => remaining.has(card.dataset.id || ""));
    showCards(list, list.dataset.pageNumber === "1" ? [...added.map(makeCard), ...cards] : cards);
    empty.hidden = list.children.length > 0;
    if (count !== null) selectAll(".count span")[0].textContent = translate("book_count", { count });
  });
}

selectAll(".shelf#favourites").forEach(setUpFavouritesShelf);
selectAll(".cards#favourites").forEach(setUpFavouritesPage);
