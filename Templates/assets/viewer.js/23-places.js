// The visitor's place: in the address, in the history and in storage.

import { siteRoot } from "../head.js/10-storage.js";
import { readingPosition, savePosition } from "../reading.js/20-positions.js";
import { annotationsOf } from "../reading.js/21-annotations.js";

/** @typedef {import("./21-pages.js").PageColumn} PageColumn */

/** What the fragment asks for, as in `#page=12&find=whale`. */
export function requestedPage() {
  const request = new URLSearchParams(location.hash.slice(1));
  return { page: Math.max(parseInt(request.get("page") || "") || 0, 0), find: request.get("find") || "" };
}

/** @param {ReadingSource} source */
export function requestedAnnotation(source) {
  const requested = new URLSearchParams(location.hash.slice(1)).get("annotation");
  return annotationsOf(source).find(({ id }) => id === requested);
}

/**
 * @param {ReadingSource} source
 * @returns {PDFPlace}
 */
export function openingPlace(source) {
  const { page } = requestedPage();
  const stored = readingPosition(source)?.locator || {};
  if (history.state?.page) return history.state;
  const annotation = requestedAnnotation(source);
  if (annotation) return placeOfLocator(annotation.locator);
  return page && page !== stored.page ? { page, top: 0 } : placeOfLocator(stored);
}

/**
 * @param {ReadingLocator} locator
 * @returns {PDFPlace}
 */
export function placeOfLocator({ page = 1, progression = 0 }) {
  return { page, top: progression };
}

/**
 * @param {number} pageCount
 * @param {PDFPlace} place
 * @returns {ReadingPlace}
 */
export function readingPlaceInPDF(pageCount, { page, top }) {
  const progression = Math.min(top, 1);
  const url = `${location.pathname.slice(siteRoot.pathname.length)}#page=${page}`;
  return { locator: { page, progression }, progress: (page - 1 + progression) / pageCount, url };
}

/**
 * On the page whose number the bar shows.
 * @param {PageColumn} column
 */
export function currentReadingPlace({ place, currentPage, views }) {
  return readingPlaceInPDF(views.length, currentPage === place.page ? place : { page: currentPage, top: 0 });
}

/** @param {PageColumn} column */
function recordInHistory(column) {
  history.replaceState(column.place, "", `#page=${column.currentPage}`);
}

/**
 * @param {PageColumn} column
 * @param {PDFPlace} origin
 * @param {number} page Where the visitor is going.
 */
export function offerWayBackInPDF({ wayBack }, origin, page) {
  if (page === wayBack.origin?.page) wayBack.forget();
  else if (page !== origin.page) wayBack.leave(origin);
}

/**
 * Goes to a place in a step that Back undoes, and so does a button.
 * @param {PageColumn} column
 * @param {PDFPlace} place
 */
export function jumpInPDF(column, place) {
  recordInHistory(column);
  offerWayBackInPDF(column, column.place, place.page);
  history.pushState(place, "", `#page=${place.page}`);
  column.goTo(place);
}

/**
 * @param {PageColumn} column
 * @param {ReadingSource} source
 */
export function rememberPlaceInPDF(column, source) {
  let saved = column.place;
  let timer = 0;
  const save = () => {
    saved = column.place;
    const place = readingPlaceInPDF(column.views.length, saved);
    savePosition(source, column.isAtEnd ? { ...place, progress: 1 } : place);
  };
  const hasMoved = () => saved.page !== column.place.page || Math.abs(saved.top - column.place.top) > 0.005;
  const saveIfMoved = () => {
    if (!hasMoved()) return;
    if (saved.page !== column.place.page) column.wayBack.countMove();
    save();
    recordInHistory(column);
  };
  column.addEventListener("move", () => {
    clearTimeout(timer);
    timer = setTimeout(saveIfMoved, 400);
  });
  document.addEventListener("visibilitychange", saveIfMoved);
  addEventListener("pagehide", saveIfMoved);
  addEventListener("popstate", ({ state }) => {
    if (state || requestedPage().page) column.goTo(state || { page: requestedPage().page, top: 0 });
  });
  // A look at a page that a link names does not lose the place where the visitor was reading.
  const stored = readingPosition(source)?.locator;
  if (saved.page === stored?.page) save();
  else if (stored) column.wayBack.leave(placeOfLocator(stored));
}
