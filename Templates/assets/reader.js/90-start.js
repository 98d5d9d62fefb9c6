// This bundle runs on the pages under read/ of a converted book, after reading.js and annotations.js.

import { offerNewerPositions } from "../annotations.js/32-way-back.js";
import { FindBar } from "../annotations.js/33-find-bar.js";
import { hideBarsWhileScrolling } from "../annotations.js/34-gestures.js";
import { buildBookmarkButton } from "../annotations.js/43-bookmarks.js";
import { buildAnnotationsButton } from "../annotations.js/44-annotation-panel.js";
import { watchStored } from "../head.js/10-storage.js";
import { whenPositionIsReady } from "../reading.js/20-positions.js";
import { selectAll, selectLinks, selectOne } from "../site.js/11-elements.js";
import { publication, readerSource, requestedPlace } from "./20-book.js";
import { openTitlePage } from "./21-title-page.js";
import { sendMarkupIfAsked } from "./22-chapter-pages.js";
import { Reader } from "./37-reader.js";
import { setUpNavigation, showAnnotation } from "./40-navigation.js";
import { setUpFootnotes } from "./41-footnotes.js";
import { setUpKeys, setUpWheel } from "./42-keys.js";
import { setUpTouch } from "./43-touch.js";
import { ChapterFinder } from "./44-finder.js";
import { buildNarrationButton, canReadAloud } from "./46-narration-bar.js";
import { applyReaderSettings, buildSettingsButton } from "./50-settings.js";
import { buildContentsButton } from "./51-contents.js";
import { setUpProgressBar } from "./52-progress-bar.js";

const hasText = publication.chapters.some(({ length }) => length);

/**
 * @param {Reader} reader
 * @param {FindBar | null} findBar
 */
function setUpTopBar(reader, findBar) {
  const here = () => {
    reader.settle();
    return reader.place;
  };
  const bookmark = buildBookmarkButton(readerSource, here, (locator, progress) => reader.shows(locator, progress));
  reader.addEventListener("move", bookmark.update);
  const annotations = buildAnnotationsButton(readerSource, (annotation) =>
    reader.jump(() => showAnnotation(reader, annotation)));
  if (publication.contents.length) selectOne("#hb-contents")?.replaceWith(buildContentsButton(reader));
  selectOne("#hb-search")?.replaceWith(findBar ? findBar.buildButton() : "");
  const narration = hasText && canReadAloud ? buildNarrationButton(reader) : "";
  selectOne(".hb-top")?.append(narration, bookmark.button, annotations, buildSettingsButton());
}

/** @param {HTMLElement} book */
async function openChapter(book) {
  // First, so that the chapter is styled only once.
  applyReaderSettings();
  const [view, bottomBar] = ["#hb-view", ".hb-bottom"].map((selector) => selectAll(selector)[0]);
  const reader = new Reader(book, view);
  const findBar = hasText ? new FindBar(new ChapterFinder(reader)) : null;
  if (findBar) findBar.input.value = (requestedPlace().get("find") || "").replace(/"/g, "");
  setUpProgressBar(reader, bottomBar);
  setUpFootnotes(reader);
  await setUpNavigation(reader);
  setUpTopBar(reader, findBar);
  watchStored("preferences", () => {
    if (reader.timer) reader.settle();
    if (applyReaderSettings()) reader.rearrange();
  });
  setUpKeys(reader, findBar);
  setUpWheel(reader);
  setUpTouch(reader);
  hideBarsWhileScrolling(document.documentElement);
  reader.watch();
  offerNewerPositions(readerSource, (position) => reader.jump(() => reader.goToPlace(position)));
}

async function start() {
  await whenPositionIsReady(readerSource);
  selectLinks("#hb-search")[0].search = new URLSearchParams({ in: readerSource.book.id, q: "" }).toString();
  const book = selectOne("#hb-book");
  if (book) await openChapter(book);
  if (book || openTitlePage()) document.body.classList.add("hb-ready");
}

if (!sendMarkupIfAsked()) start();
