// The open chapter: where the visitor is in it, and keeping them there when its layout changes.

import { savePosition } from "../reading.js/20-positions.js";
import { translate } from "../site.js/10-translation.js";
import { selectLinks } from "../site.js/11-elements.js";
import { showNotice } from "../site.js/12-notices.js";
import { addressOfPoint, linkedChapter, readerPath, readerSource, spine } from "./20-book.js";
import { ReadingViewport } from "./30-viewport.js";
import { ChapterText } from "./31-chapter-text.js";
import { entriesUpTo, sectionTitle } from "./32-contents-entries.js";
import { fitFixedPage } from "./32-fixed-layout.js";

/** Dispatches `move` when what is in view has changed. */
export class OpenChapter extends EventTarget {
  /** @param {HTMLElement} book */
  constructor(book) {
    super();
    this.number = Number(document.body.dataset.chapter);
    this.title = spine.chapters[this.number - 1].title;
    this.viewport = new ReadingViewport(book);
    this.text = new ChapterText(this.viewport);
    const [previous, next] = ["prev", "next"].map((rel) => selectLinks(`.hb-bottom [rel="${rel}"]`)[0]);
    this.neighbours = { [-1]: previous ? linkedChapter(previous) : 0, 1: next ? linkedChapter(next) : 0 };
    this.entries = entriesUpTo(this.number, this.text.map);
    /** @type {ReadingLocator} */
    this.locator = { progression: 0 };
    /** Shows the visitor's place again. Only their own moves replace it, so that relayouts do not add up to a drift. */
    this.restore = () => {};
    this.settledOffset = 0;
    this.timer = 0;
  }

  /** Follows scrolling, and whatever can move the text. */
  watch() {
    const { book } = this.viewport;
    const onScroll = () => {
      clearTimeout(this.timer);
      this.timer = this.hasMoved ? setTimeout(() => this.settle(), 150) : 0;
    };
    // While the visitor scrolls, the browser keeps their place.
    const onLayout = () => this.timer || this.layOut();
    for (const scroller of [window, book]) scroller.addEventListener("scroll", onScroll);
    new ResizeObserver(onLayout).observe(book);
    if (this.viewport.isFixed) addEventListener("resize", onLayout);
    book.addEventListener("load", onLayout, true);
    document.fonts.addEventListener("loadingdone", onLayout);
    document.addEventListener("visibilitychange", () => this.timer && this.settle());
    addEventListener("pagehide", () => this.timer && this.settle());
  }

  get hasMoved() {
    return Math.abs(this.viewport.offset - this.settledOffset) >= 1;
  }

  layOut() {
    if (this.viewport.isFixed) fitFixedPage(this.viewport.book);
    this.viewport.measure();
    this.restore();
    this.settledOffset = this.viewport.offset;
    this.dispatchEvent(new Event("move"));
  }

  /** Takes what is now in view as the visitor's place. */
  settle() {
    clearTimeout(this.timer);
    this.timer = 0;
    if (!this.hasMoved) return;
    // Finding in the page, or dragging a selection, can stop between two pages.
    if (this.viewport.isPaged) this.viewport.moveTo(this.viewport.offset);
    const locator = this.text.shownLocator();
    this.restore = () => this.text.show(locator);
    this.record(locator, true);
  }

  /**
   * @param {() => void} show Moves the viewport, now and after each change of layout.
   * @param {{locator?: ReadingLocator, isVisit?: boolean}} options A visit leaves the stored position alone.
   */
  goTo(show, { locator, isVisit = false } = {}) {
    this.restore = show;
    show();
    this.record(locator || this.text.shownLocator(), !isVisit);
  }

  /**
   * @param {ReadingLocator} locator
   * @param {boolean} isPosition
   */
  record(locator, isPosition) {
    this.locator = locator;
    this.settledOffset = this.viewport.offset;
    history.replaceState({ locator, isVisit: !isPosition }, "");
    if (isPosition && spine.chapters[this.number - 1].isLinear) savePosition(readerSource, this.place);
    this.dispatchEvent(new Event("move"));
  }

  /** Call it before going elsewhere in this chapter, so that Back returns. */
  leaveTrace(fragment = "") {
    this.settle();
    history.pushState(null, "", location.href.split("#")[0] + fragment);
  }

  /** The entry of the contents under which a place falls. */
  entryAt(progression = this.locator.progression || 0) {
    return this.entries.find(({ start }) => start <= progression)?.entry;
  }

  /**
   * @param {number} progression
   * @returns {ReadingPlace}
   */
  placeAt(progression) {
    const point = { chapter: this.number, progression };
    const page = spine.chapters.every(({ isFixed }) => isFixed) ? { page: this.number } : {};
    const section = sectionTitle(this.entryAt(progression), this.number);
    const locator = { ...point, ...page, section, title: this.title };
    return { locator, progress: spine.progressAt(point), url: readerPath };
  }

  /** @returns {ReadingPlace} */
  get place() {
    const place = this.placeAt(this.locator.progression || 0);
    const isFinished = spine.bounds[this.number] === 1 && !this.neighbours[1] && this.viewport.isAtEdge(1);
    const locator = { ...place.locator, text: this.locator.text };
    return { ...place, locator, progress: isFinished ? 1 : place.progress };
  }

  /**
   * @param {ReadingLocator} locator
   * @param {number} progress
   */
  owns(locator, progress) {
    return spine.pointOf(locator, progress).chapter === this.number;
  }

  /** @param {1 | -1} step */
  turn(step) {
    const chapter = this.neighbours[step];
    if (!this.viewport.isAtEdge(step)) this.viewport.turn(step);
    // Replaced, so that Back leaves the book and does not leaf through it.
    else if (chapter) location.replace(addressOfPoint({ chapter, progression: step > 0 ? 0 : 1 }));
    else if (step > 0) showNotice(translate("end_of_book"));
  }
}
