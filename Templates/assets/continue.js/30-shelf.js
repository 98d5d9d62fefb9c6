import { watchStored } from "../head.js/10-storage.js";
import { forgetPositions, progressLabel, readingPositions } from "../reading.js/20-positions.js";
import { buildStorageAdvice } from "../reading.js/41-transfer.js";
import { translate } from "../site.js/10-translation.js";
import { buildElement, buildSignButton, selectAll, siteAddress } from "../site.js/11-elements.js";
import { shelfLength, storedSummary } from "../site.js/20-remembered-books.js";
import { createCover } from "../site.js/22-cards.js";
import { checkBooks, currentBooks } from "../site.js/72-current-books.js";
import { isFinished } from "./20-buttons.js";

/** The latest position in each unfinished book. */
function shownPositions() {
  const positions = readingPositions();
  return positions
    .filter(({ book }, index) => positions.findIndex((other) => other.book.id === book.id) === index)
    .filter((position) => !isFinished(position) && currentBooks.get(position.book.id) !== null)
    .slice(0, shelfLength);
}

/** @param {ReadingPosition} position */
function buildEntry(position) {
  const book = currentBooks.get(position.book.id) || storedSummary(position.book);
  const { page, title = "" } = position.locator;
  const label = translate("continue_forget", { title: book.title });
  const forget = buildSignButton("forget", label, () => forgetPositions(book.id));
  forget.append("×");
  const link = buildElement(
    "a",
    { href: siteAddress(position.url), class: currentBooks.has(book.id) ? "" : "unchecked" },
    createCover(book),
    buildElement("span", { class: "title" }, book.title),
    buildElement("span", { class: "place" }, page ? translate("search_page", { number: page }) : title),
    buildElement("span", { class: "bar", style: `--progress:${position.progress}` }),
    buildElement("span", { class: "percent" }, progressLabel(position.progress))
  );
  return buildElement("li", { "data-id": book.id }, link, forget);
}

/** @param {HTMLElement} shelf */
function setUpContinueShelf(shelf) {
  const list = buildElement("ul");
  shelf.append(buildElement("header", {}, buildElement("h2", {}, translate("continue_reading"))), list);
  shelf.append(buildStorageAdvice());

  const update = () => {
    const positions = shownPositions();
    const focused = Array.from(list.children).findIndex((entry) => entry.contains(document.activeElement));
    list.replaceChildren(...positions.map(buildEntry));
    shelf.hidden = !positions.length;
    selectAll("a", list)[Math.min(focused, positions.length - 1)]?.focus();

    const unchecked = positions.flatMap(({ book }) => (currentBooks.has(book.id) ? [] : book.id));
    if (unchecked.length) checkBooks(unchecked).then(update);
  };
  for (const kind of ["positions", "status"]) watchStored(kind, update);
}

selectAll("#continue").forEach(setUpContinueShelf);
