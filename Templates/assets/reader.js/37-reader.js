// Where the visitor is in the book, and keeping them there when its layout changes.

import { WayBack } from "../annotations.js/32-way-back.js";
import { enableHighlighting } from "../annotations.js/42-highlights.js";
import { progressLabel, savePosition } from "../reading.js/20-positions.js";
import { translate } from "../site.js/10-translation.js";
import { showNotice } from "../site.js/12-notices.js";
import { isHosted } from "../site.js/22-availability.js";
import { addressOfPoint, readerSource, spine } from "./20-book.js";
import { loadStyleSheets } from "./28-book-styles.js";
import { ReadingViewport } from "./30-viewport.js";
import { ShownChapters } from "./34-shown-chapters.js";
import { RunningScroll } from "./35-running-scroll.js";
import { FixedPages } from "./36-fixed-pages.js";

/** @typedef {import("./33-chapter.js").Chapter} Chapter */

/** In milliseconds: how long the page is still before that counts as the visitor's place. */
const settlingTime = 150;

/** @param {ReadingPlace} place */
function nameOfPlace({ locator, progress }) {
  return locator.page ? translate("reader_page", { number: spine.labelOf(locator.page) }) : progressLabel(progress);
}

/** Dispatches `move` when what is in view has changed, and `read` when the visitor's own move has ended. */
export class Reader extends EventTarget {
  /**
   * @param {HTMLElement} book
   * @param {HTMLElement} view
   */
  constructor(book, view) {
    super();
    this.view = view;
    this.viewport = new ReadingViewport(book);
    this.shown = new ShownChapters(this.viewport, (chapter) =>
      enableHighlighting(readerSource, chapter.text.map, {
        owns: (locator, progress) => chapter.owns(locator, progress),
        placeAt: (progression) => chapter.placeAt(progression),
      }));
    this.chapter = this.shown.opened;
    this.scroll = new RunningScroll(this.shown, (shift) => (this.settledOffset += shift));
    this.pages = new FixedPages(this.shown, view);
    /** @type {WayBack<ReadingPlace>} */
    this.wayBack = new WayBack(nameOfPlace, (place) => this.goToPlace(place));
    /** @type {ReadingLocator} */
    this.locator = { progression: 0 };
    /** Shows the visitor's place again. Only their own moves replace it, so that relayouts do not add up to a drift. */
    this.restore = () => {};
    this.settledOffset = 0;
    this.timer = 0;
    /** Counts the places asked for, so that a slow one gives way to a later. */
    this.requests = 0;
  }

  /** Follows scrolling, and whatever can move the text. */
  watch() {
    const { book } = this.viewport;
    const onScroll = () => {
      if (this.hasMoved) this.scroll.extend(1);
      this.settleSoon();
    };
    // While the visitor scrolls, the browser keeps their place.
    const onLayout = () => this.timer || this.layOut();
    for (const scroller of [window, book]) scroller.addEventListener("scroll", onScroll);
    new ResizeObserver(() => this.viewport.isFixed || onLayout()).observe(book);
    new ResizeObserver(() => this.viewport.isFixed && this.rearrange()).observe(this.view);
    book.addEventListener("load", onLayout, true);
    document.fonts.addEventListener("loadingdone", onLayout);
    document.addEventListener("visibilitychange", () => this.timer && this.settle());
    addEventListener("pagehide", () => this.timer && this.settle());
  }

  get hasMoved() {
    return !this.viewport.isFixed && Math.abs(this.viewport.offset - this.settledOffset) >= 1;
  }

  layOut() {
    if (this.viewport.isFixed) this.pages.layOut();
    this.viewport.measure();
    this.restore();
    this.settledOffset = this.viewport.offset;
    this.dispatchEvent(new Event("move"));
  }

  /** For a change of the window or the settings, after which other chapters may belong in the page. */
  async rearrange() {
    const { chapter, pages } = this;
    if (this.timer) this.settle();
    if (!chapter.facts.isFixed && document.body.dataset.flow === "pages") this.shown.show([this.chapter]);
    this.layOut();
    const group = chapter.facts.isFixed && (await pages.groupOf(chapter.number));
    if (!group || chapter !== this.chapter || group.length === pages.current.length) return;
    pages.groups = [[], [], []];
    pages.show(group, false);
    this.layOut();
  }

  settleSoon() {
    clearTimeout(this.timer);
    const settle = () => (this.viewport.isSliding ? this.settleSoon() : this.settle());
    this.timer = this.hasMoved ? setTimeout(settle, settlingTime) : 0;
  }

  /** Takes what is now in view as the visitor's place. */
  settle() {
    const { viewport, scroll } = this;
    clearTimeout(this.timer);
    this.timer = 0;
    if (!viewport.isFixed) viewport.rest();
    if (!this.hasMoved) return;
    const isBackwards = viewport.offset < this.settledOffset;
    // Finding in the page, or dragging a selection, can stop between two pages.
    if (viewport.isPaged) viewport.moveTo(viewport.offset);
    if (scroll.isActive) {
      this.adopt(scroll.topChapter);
      scroll.dropDistant();
      if (isBackwards) scroll.extend(-1);
    }
    const { text } = this.chapter;
    const locator = text.shownLocator();
    const lead = text.leadOf(locator);
    this.restore = () => text.show(locator, lead);
    this.wayBack.countMove();
    this.record(locator, true);
    this.dispatchEvent(new Event("read"));
  }

  /** @param {Chapter} chapter */
  adopt(chapter) {
    this.chapter = chapter;
    document.body.dataset.chapter = String(chapter.number);
    document.title = chapter.pageTitle;
  }

  /**
   * Puts a chapter in the page.
   * @param {number} number
   * @returns {Promise<boolean>} False if another place has been asked for meanwhile.
   */
  async open(number) {
    const { shown, pages, viewport } = this;
    const request = ++this.requests;
    const { isFixed } = spine.chapters[number - 1];
    const group = isFixed ? await pages.groupOf(number) : [await shown.load(number)];
    const chapter = group.find((other) => other.number === number) || group[0];
    const { styleSheets } = chapter;
    const applyStyles = styleSheets !== this.chapter.styleSheets && (await loadStyleSheets(styleSheets));
    if (applyStyles) applyStyles(request === this.requests);
    if (request !== this.requests) return false;
    const isBackwards = number === pages.current[0]?.number - 1;
    this.adopt(chapter);
    if (shown.all.includes(chapter) && (!isFixed || pages.current.includes(chapter))) return true;
    viewport.prepareFor(chapter.facts.isFixed, chapter.writingMode);
    if (isFixed) pages.show(group, isBackwards);
    else shown.show(group);
    viewport.adoptWritingMode();
    viewport.measure();
    if (!isFixed) setTimeout(() => shown.loadIfPossible(number + 1).then(() => shown.loadIfPossible(number - 1)), 300);
    return true;
  }

  /**
   * @param {number} number Of a chapter.
   * @param {(chapter: Chapter) => void} show Moves the viewport, now and after each change of layout.
   * @param {{locator?: ReadingLocator, isVisit?: boolean, address?: string}} options A visit leaves the stored
   *   position alone. The address is opened if the chapter cannot be loaded into this page.
   * @returns {Promise<boolean>} Whether it got there.
   */
  async goTo(number, show, { locator, isVisit = false, address = `${number}.html` } = {}) {
    try {
      if (!(await this.open(number))) return false;
    } catch (error) {
      console.warn(error);
      location.assign(address);
      return false;
    }
    const { chapter } = this;
    clearTimeout(this.timer);
    this.timer = 0;
    this.restore = () => show(chapter);
    this.restore();
    this.record(locator || chapter.text.shownLocator(), !isVisit);
    return true;
  }

  /** @param {ChapterPoint} point */
  goToPoint(point) {
    return this.goTo(point.chapter, ({ text }) => text.show(point), { address: addressOfPoint(point) });
  }

  /**
   * Where a stored place is now: in the likeliest chapter that has its words.
   * @param {ReadingPlace} place
   */
  async locate({ locator, progress }) {
    const points = spine.pointsOf(locator, progress);
    for (const point of locator.text && points.length > 1 ? points : []) {
      if ((await this.shown.loadIfPossible(point.chapter))?.hasWordsOf(locator)) return point;
    }
    return points[0];
  }

  /**
   * @param {ReadingPlace} place
   * @param {{isVisit?: boolean, lead?: number}} options
   */
  async goToPlace(place, { isVisit = false, lead = 0 } = {}) {
    const point = await this.locate(place);
    const locator = { text: place.locator.text, progression: point.progression };
    const options = { locator, isVisit, address: addressOfPoint(point) };
    return this.goTo(point.chapter, ({ text }) => text.show(locator, lead), options);
  }

  /**
   * Goes elsewhere in a step that Back undoes, and so does a button.
   * @param {() => Promise<boolean>} go
   */
  async jump(go) {
    this.settle();
    const origin = this.place;
    history.pushState(history.state, "");
    if (await go()) this.offerWayBack(origin);
  }

  /** @param {ReadingPlace | null | undefined} origin */
  offerWayBack(origin) {
    if (origin && !this.shows(origin.locator, origin.progress)) this.wayBack.leave(origin);
    const offered = this.wayBack.origin;
    if (offered && this.shows(offered.locator, offered.progress)) this.wayBack.forget();
    history.replaceState({ ...history.state, origin: this.wayBack.origin }, "");
  }

  /**
   * @param {ReadingLocator} locator
   * @param {boolean} isPosition
   */
  record(locator, isPosition) {
    this.locator = locator;
    this.settledOffset = this.viewport.offset;
    const { place, chapter } = this;
    if (isPosition && chapter.facts.isLinear) savePosition(readerSource, place);
    this.dispatchEvent(new Event("move"));
    // A page on disk may not take another file's address. The state tells a reload where it is.
    const address = isHosted ? `${chapter.number}.html` : location.href.split("#")[0];
    history.replaceState({ place, isVisit: !isPosition, origin: this.wayBack.origin }, "", address);
  }

  /** The chapters that can be seen, or scrolled to. */
  get chapters() {
    return this.viewport.isFixed ? this.pages.current : this.shown.all;
  }

  /** @returns {ReadingPlace} */
  get place() {
    const place = this.chapter.placeAt(this.locator.progression || 0);
    const last = this.chapters[this.chapters.length - 1] || this.chapter;
    const isFinished = spine.bounds[last.number] === 1 && this.viewport.isAtEdge(1);
    const locator = { ...place.locator, text: this.locator.text };
    return { ...place, locator, progress: isFinished ? 1 : place.progress };
  }

  /**
   * Whether a stored place is in view.
   * @param {ReadingLocator} locator
   * @param {number} progress
   */
  shows(locator, progress) {
    return this.chapters.some((chapter) => chapter.owns(locator, progress) && chapter.text.shows(locator));
  }

  /**
   * For scrolling that has met an end of the page. A chapter that cannot be added takes the page's place.
   * @param {1 | -1} step
   * @param {boolean} isDeliberate
   */
  async runOn(step, isDeliberate) {
    if (!(await this.scroll.extend(step)) && isDeliberate && this.viewport.isAtEdge(step)) this.turn(step);
  }

  /**
   * @param {1 | -1} step
   * @returns {Promise<boolean>} Whether there was a page to turn to.
   */
  async turn(step) {
    const { viewport, chapters } = this;
    if (!viewport.isAtEdge(step) || (this.scroll.isActive && (await this.scroll.extend(step)))) {
      viewport.turn(step);
      this.settleSoon();
      this.dispatchEvent(new Event("move"));
      return true;
    }
    const chapter = chapters[step > 0 ? chapters.length - 1 : 0].number + step;
    if (spine.chapters[chapter - 1]) {
      this.wayBack.countMove();
      return this.goToPoint({ chapter, progression: step > 0 || spine.chapters[chapter - 1].isFixed ? 0 : 1 });
    }
    if (step > 0) showNotice(translate("end_of_book"));
    return false;
  }
}
