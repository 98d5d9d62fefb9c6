// This bundle is the PDF viewer. It runs after site.js, reading.js and annotations.js.

import { offerNewerPositions } from "../annotations.js/32-way-back.js";
import { FindBar } from "../annotations.js/33-find-bar.js";
import { hideBarsWhileScrolling } from "../annotations.js/34-gestures.js";
import { buildBookmarkButton } from "../annotations.js/43-bookmarks.js";
import { buildAnnotationsButton } from "../annotations.js/44-annotation-panel.js";
import { whenPositionIsReady } from "../reading.js/20-positions.js";
import { translate } from "../site.js/10-translation.js";
import { selectAll, selectLinks } from "../site.js/11-elements.js";
import { reportFailure } from "../site.js/12-notices.js";
import { bookPath, bookSlug } from "../site.js/20-remembered-books.js";
import { isHosted, isOffline } from "../site.js/22-availability.js";
import { openPDF } from "./11-document.js";
import { resolveDestination } from "./12-destinations.js";
import { phrasesOfQuery } from "./13-matching.js";
import { PageColumn } from "./21-pages.js";
import { keepZoom, setUpPDFGestures } from "./22-zoom.js";
import {
  currentReadingPlace, jumpInPDF, openingPlace, placeOfLocator, rememberPlaceInPDF,
  requestedAnnotation, requestedPage,
} from "./23-places.js";
import { PageMarks } from "./24-marks.js";
import { PDFFinder } from "./30-finder.js";
import { buildOutlineButton } from "./40-outline.js";
import { buildAppearanceButton } from "./41-appearance.js";
import { buildPageBar } from "./42-page-bar.js";
import { setUpViewerKeys } from "./43-keys.js";
import { askForPassword } from "./44-password.js";

const [scroller, title, status] = ["#pdf", ".hb-title", ".pdf-status p"].map((selector) => selectAll(selector)[0]);
const [bookLink, fileLink] = [".hb-top a", ".pdf-status a"].map((selector) => selectLinks(selector)[0]);
const book = { id: scroller.dataset.id || "", url: bookPath(bookSlug(bookLink)), title: title.textContent || "" };
const source = { book, file: "pdf" };

/**
 * @param {PageColumn} column
 * @param {PageMarks} marks
 * @param {FindBar} findBar
 */
function addControls(column, marks, findBar) {
  const here = () => currentReadingPlace(column);
  const bookmark = buildBookmarkButton(source, here, ({ page }) => page === column.currentPage);
  column.addEventListener("move", bookmark.update);
  const annotations = buildAnnotationsButton(source, (annotation) => {
    jumpInPDF(column, placeOfLocator(annotation.locator));
    marks.revealAnnotation(annotation);
  });
  title.before(buildOutlineButton(column));
  title.after(findBar.buildButton(), bookmark.button, annotations, buildAppearanceButton(column, fileLink));
  scroller.after(buildPageBar(column));
  setUpPDFGestures(column);
  hideBarsWhileScrolling(scroller);
  setUpViewerKeys(column, findBar);
}

/**
 * Marks the words of the search that led here, on the pages that are drawn anyway.
 * @param {PageMarks} marks
 * @param {FindBar} findBar
 */
function showRequestedWords(marks, findBar) {
  const { page, find } = requestedPage();
  if (!find) return;
  findBar.input.value = phrasesOfQuery(find).join(" ");
  marks.showFound(phrasesOfQuery(find));
  marks.reveal(page || marks.column.place.page, ".pdf-found");
}

/** @param {string} library */
async function showPDF(library) {
  const folder = new URL(library, location.href).href;
  const pdf = await openPDF(fileLink.href, folder, (wasWrong) => askForPassword(status, wasWrong));
  /** @type {PageColumn} */
  const column = new PageColumn(pdf, scroller, (destination) =>
    resolveDestination(pdf, destination).then((place) => jumpInPDF(column, place), reportFailure("pdf_link_broken"))
  );
  const marks = new PageMarks(column, source);
  await whenPositionIsReady(source);
  await column.start(openingPlace(source));
  keepZoom(column, source);
  const findBar = new FindBar(new PDFFinder(marks));
  addControls(column, marks, findBar);
  rememberPlaceInPDF(column, source);
  offerNewerPositions(source, ({ locator }) => jumpInPDF(column, placeOfLocator(locator)));
  const annotation = requestedAnnotation(source);
  if (annotation) marks.revealAnnotation(annotation);
  showRequestedWords(marks, findBar);
  addEventListener("hashchange", () => showRequestedWords(marks, findBar));
  scroller.focus();
}

if (isHosted && scroller.dataset.library) {
  showPDF(scroller.dataset.library).catch((error) => {
    console.warn(error);
    status.textContent = translate(isOffline() ? "pdf_offline" : "pdf_failed");
    status.classList.add("failed");
  });
} else {
  // A page on disk may not fetch the file. The book's page shows it in the browser's own viewer.
  const { page } = requestedPage();
  location.replace(bookLink.href + (page ? `#page=${page}` : "#read"));
}
