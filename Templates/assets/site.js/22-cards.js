// Draws partials/card for a book that the page does not print.

import { buildElement, selectOne } from "./11-elements.js";
import { runCompiledTemplate } from "./14-templates.js";
import { favouriteChanges } from "./20-visitor-favourites.js";
import { addStar } from "./21-stars.js";
import { keptIds, markAvailability } from "./22-availability.js";
import { cardFields } from "./22-card-fields.js";
import { markOwnReading } from "./22-card-marks.js";

/* global siteCardTemplate */

/**
 * @param {BookSummary} book
 * @returns {HTMLElement}
 */
function renderCard(book) {
  const template = document.createElement("template");
  // This is the theme's own markup, with the book's text escaped.
  // eslint-disable-next-line no-restricted-properties
  template.innerHTML = runCompiledTemplate(siteCardTemplate, cardFields(book));
  const [first, ...others] = template.content.children;
  const card = first instanceof HTMLElement && !others.length ? first : buildElement("li", {}, template.content);
  const cover = selectOne(".cover", card);
  if (cover && book.thumbnail) {
    // A rebuild may have removed the image of a remembered book.
    cover.addEventListener("error", () => cover.replaceWith(createCover({ ...book, thumbnail: null })), true);
  }
  return card;
}

/**
 * @param {BookSummary} book
 * @returns {HTMLElement}
 */
export function createCover(book) {
  return selectOne(".cover", renderCard(book)) || buildElement("span", { class: "cover" });
}

/**
 * @param {BookSummary} book
 * @returns {HTMLElement}
 */
export function createCard(book) {
  const card = renderCard(book);
  // An owner's partial may lack what the scripts know a card by.
  card.classList.add("card");
  card.dataset.id = book.id;
  card.toggleAttribute("data-favourite", book.favourite);
  addStar(card, favouriteChanges(), book);
  markAvailability(card, keptIds());
  markOwnReading(card);
  dispatchEvent(new CustomEvent("hbsite:card", { detail: { book, element: card } }));
  return card;
}
