// This bundle runs on the pages under read/ of an EPUB or a CBZ, after reading.js and annotations.js.

import { enableHighlighting } from "../annotations.js/42-highlights.js";
import { buildBookmarkButton } from "../annotations.js/43-bookmarks.js";
import { buildAnnotationsButton } from "../annotations.js/44-annotation-panel.js";
import { watchStored } from "../head.js/10-storage.js";
import { whenPositionIsReady } from "../reading.js/20-positions.js";
import { selectAll, selectLinks, selectOne } from "../site.js/11-elements.js";
import { publication, readerSource, spine } from "./20-book.js";
import { openTitlePage } from "./21-title-page.js";
import { OpenChapter } from "./33-chapter.js";
import { openInBook, setUpNavigation } from "./40-navigation.js";
import { setUpFootnotes } from "./41-footnotes.js";
import { setUpPagingInput } from "./42-paging-input.js";
import { applyReaderSettings, buildSettingsButton } from "./50-settings.js";
import { buildContentsButton } from "./51-contents.js";
import { hideBarsWhileScrolling, setUpProgressBar } from "./52-progress-bar.js";
import { clearPalePage } from "./53-book-colours.js";

/** @param {OpenChapter} chapter */
function setUpTopBar(chapter) {
  const here = () => {
    chapter.settle();
    return chapter.place;
  };
  const bookmark = buildBookmarkButton(
    readerSource,
    here,
    (locator, progress) => chapter.owns(locator, progress) && chapter.text.shows(locator)
  );
  chapter.addEventListener("move", bookmark.update);
  const annotations = buildAnnotationsButton(readerSource, ({ id, locator, progress }) =>
    openInBook(chapter, `${spine.pointOf(locator, progress).chapter}.html#annotation=${encodeURIComponent(id)}`)
  );
  if (publication.contents.length) selectOne("#hb-contents")?.replaceWith(buildContentsButton(chapter));
  selectOne(".hb-top")?.append(bookmark.button, annotations, buildSettingsButton(chapter.viewport.isFixed));
}

/** @param {HTMLElement} book */
function openChapter(book) {
  // First, so that the chapter is styled only once.
  applyReaderSettings();
  dispatchEvent(new CustomEvent("hbsite:chapter", { detail: { book: readerSource.book, element: book } }));
  const chapter = new OpenChapter(book);
  const { viewport } = chapter;
  const [view, bottomBar] = ["#hb-view", ".hb-bottom"].map((selector) => selectAll(selector)[0]);
  const isRightToLeft = publication.direction === "rtl" || viewport.isRightToLeft;
  bottomBar.dir = isRightToLeft ? "rtl" : "ltr";
  if (!viewport.isFixed) clearPalePage(book);
  setUpProgressBar(chapter, bottomBar);
  watchStored("preferences", () => {
    if (chapter.timer) chapter.settle();
    applyReaderSettings();
    chapter.layOut();
  });
  setUpTopBar(chapter);
  enableHighlighting(readerSource, chapter.text.map, {
    owns: (locator, progress) => chapter.owns(locator, progress),
    placeAt: (progression) => chapter.placeAt(progression),
  });
  setUpFootnotes(chapter);
  setUpNavigation(chapter);
  setUpPagingInput(chapter, view, isRightToLeft);
  hideBarsWhileScrolling();
  chapter.watch();
}

whenPositionIsReady(readerSource).then(() => {
  selectLinks("#hb-search")[0].search = new URLSearchParams({ in: readerSource.book.id, q: "" }).toString();
  const book = selectOne("#hb-book");
  if (book) openChapter(book);
  if (book || openTitlePage()) document.body.classList.add("hb-ready");
});
