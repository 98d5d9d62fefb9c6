import { watchStored } from "../head.js/10-storage.js";
import { translate } from "./10-translation.js";
import { buildButton, selectAll, selectOne } from "./11-elements.js";
import { summariseBook } from "./20-remembered-books.js";
import { favouriteChanges, setFavourite } from "./20-visitor-favourites.js";

/**
 * Gives a card or a book's article its star, in place of the one printed for the owner.
 * @param {HTMLElement} element
 * @param {Map<string, boolean>} changes
 * @param {BookSummary} [book]
 */
export function addStar(element, changes, book = summariseBook(element)) {
  const star = buildButton("star", "", () => setFavourite(book, star.getAttribute("aria-pressed") !== "true"));
  star.setAttribute("aria-label", translate("favourite_book", { title: book.title }));
  for (const printed of selectAll(".star", element)) printed.remove();
  (selectOne(".actions", element) || element).append(star);
  showStar(element, changes);
}

/**
 * @param {HTMLElement} element
 * @param {Map<string, boolean>} changes
 */
export function showStar(element, changes) {
  const change = changes.get(element.dataset.id || "");
  const isFavourite = change === undefined ? "favourite" in element.dataset : change;
  for (const star of selectAll("button.star", element)) star.setAttribute("aria-pressed", String(isFavourite));
}

/** Every card, and the article of a book's page. The text of a book in the reader may use the same classes. */
export function bookElements() {
  return selectAll(":is(.card, .book):not(#hb-book *)");
}

export function setUpStars() {
  const initial = favouriteChanges();
  for (const element of bookElements()) addStar(element, initial);
  watchStored("starred", () => {
    const changes = favouriteChanges();
    for (const element of bookElements()) showStar(element, changes);
  });
}
