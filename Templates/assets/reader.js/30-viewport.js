// Scrolling and pages, in any writing mode, as one movement along one axis.
// Pages are CSS columns that overflow the book's box; vertical text stacks them downwards.

import { selectAll, selectOne } from "../site.js/11-elements.js";
import { publication } from "./20-book.js";
import { fitBlocksToPages } from "./29-oversized-blocks.js";

/** In ems: a window narrower than this has too few words in a line to justify them. */
const narrowWindow = 26;
/** In milliseconds. */
const glidingTime = 240;

export class ReadingViewport {
  /** @param {HTMLElement} book */
  constructor(book) {
    this.book = book;
    this.isFixed = document.body.dataset.layout === "fixed";
    this.isPaged = false;
    this.isAcross = false;
    /** Whether it moves from right to left. */
    this.isReversed = false;
    this.scroller = document.documentElement;
    this.isVertical = false;
    this.isRightToLeft = false;
    /** @type {number | null} The offset that counts while pages are drawn away from it. */
    this.restingOffset = null;
    this.isSliding = false;
    this.glide = 0;
  }

  /**
   * Call it before a chapter enters the page.
   * @param {boolean} isFixed
   * @param {string | undefined} writingMode As the build found it.
   */
  prepareFor(isFixed, writingMode) {
    const { dataset } = document.body;
    this.rest();
    this.isFixed = isFixed;
    dataset.layout = isFixed ? "fixed" : "reflowable";
    if (writingMode && !isFixed) dataset.writing = writingMode;
    else delete dataset.writing;
    for (const name of ["class", "style", "dir"]) this.book.removeAttribute(name);
  }

  get hasPages() {
    return this.isPaged || this.isFixed;
  }

  /** Whether the next page lies to the left. */
  get readsLeftwards() {
    return publication.direction === "rtl" || this.isRightToLeft;
  }

  /** Columns and scrolling follow the outer box, but a book sets these on its `html` or `body`. */
  adoptWritingMode() {
    if (this.isFixed) return void (this.isVertical = this.isRightToLeft = false);
    const { writingMode, direction } = getComputedStyle(selectOne("hb-body", this.book) || this.book);
    this.isVertical = writingMode.startsWith("vertical");
    this.isRightToLeft = this.isVertical ? writingMode === "vertical-rl" : direction === "rtl";
    if (this.isVertical) document.body.dataset.writing = writingMode;
    else delete document.body.dataset.writing;
    this.book.dir = this.isVertical ? "ltr" : direction;
  }

  /** Call it whenever the window, the settings or the content has changed. */
  measure() {
    const { book } = this;
    if (!this.isFixed) this.rest();
    this.isPaged = !this.isFixed && document.body.dataset.flow === "pages";
    this.isAcross = this.isPaged !== this.isVertical;
    this.isReversed = this.isAcross && this.isRightToLeft;
    this.scroller = this.isPaged || this.isVertical ? book : document.documentElement;
    book.style.removeProperty("--hb-extent");
    if (this.isFixed) return;
    const style = getComputedStyle(book);
    document.body.classList.toggle("hb-narrow", innerWidth < narrowWindow * parseFloat(style.fontSize));
    if (!this.isPaged) return;
    const line = parseFloat(style.fontSize) * Number(style.getPropertyValue("--hb-measure"));
    const showsTwo = document.body.dataset.spread === "two" && !this.isVertical && innerWidth > line * 1.6;
    book.style.setProperty("--hb-columns", showsTwo ? "2" : "1");
    fitBlocksToPages(book, this.isVertical);
    // Pads a last page that is not full, which could not otherwise be scrolled into place.
    book.style.setProperty("--hb-extent", `${this.pageCount * this.length}px`);
  }

  /** The part of the window in which the book can be read. */
  get frame() {
    if (this.scroller === this.book) return this.book.getBoundingClientRect();
    const bar = selectAll(".hb-top")[0].offsetHeight;
    return new DOMRect(0, bar, innerWidth, innerHeight - 2 * bar);
  }

  get length() {
    return this.isAcross ? this.frame.width : this.frame.height;
  }

  get offset() {
    return this.restingOffset ?? Math.abs(this.isAcross ? this.scroller.scrollLeft : this.scroller.scrollTop);
  }

  get lastOffset() {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.scroller;
    return this.isAcross ? scrollWidth - clientWidth : scrollHeight - clientHeight;
  }

  get pageCount() {
    return Math.ceil((this.lastOffset - 2) / this.length) + 1;
  }

  get page() {
    return Math.round(this.offset / this.length) + 1;
  }

  /** @param {1 | -1} step */
  isAtEdge(step) {
    return this.isFixed || (step > 0 ? this.lastOffset - this.offset : this.offset) < 2;
  }

  /**
   * The offsets at which a chapter's beginning and its end are in view. It has a scrolling page to share.
   * @param {HTMLElement} chapter
   */
  extentOf(chapter) {
    if (this.scroller === this.book) return { start: 0, end: this.lastOffset };
    const [box, { frame, offset }] = [chapter.getBoundingClientRect(), this];
    const start = chapter.previousElementSibling ? offset + box.top - frame.top : 0;
    const end = chapter.nextElementSibling ? offset + box.bottom - frame.bottom : this.lastOffset;
    return { start, end: Math.max(start, end) };
  }

  /** @param {number} offset Rounded to a whole page, if there are pages. */
  moveTo(offset) {
    this.rest();
    this.scrollTo(this.isPaged ? Math.round(offset / this.length) * this.length : offset);
  }

  /** @param {number} offset */
  scrollTo(offset) {
    if (this.isAcross) this.scroller.scrollTo(this.isReversed ? -offset : offset, 0);
    else this.scroller.scrollTo(0, offset);
  }

  /**
   * Draws the pages out of their place, as under a finger. The offset stays what it was.
   * @param {number} distance To the right.
   */
  slide(distance) {
    cancelAnimationFrame(this.glide);
    this.isSliding = true;
    let beyond = distance;
    if (this.isPaged && this.isAcross) {
      const sign = this.isReversed ? 1 : -1;
      this.restingOffset = this.offset;
      const wanted = this.restingOffset + sign * distance;
      const possible = Math.min(Math.max(wanted, 0), this.lastOffset);
      this.scrollTo(possible);
      beyond = sign * (wanted - possible);
    }
    this.book.style.transform = `translateX(${beyond}px)`;
  }

  /** @param {number} distance As for `slide`. */
  glideFrom(distance) {
    const start = performance.now();
    const duration = matchMedia("(prefers-reduced-motion: reduce), (update: slow)").matches ? 0 : glidingTime;
    const draw = () => {
      const left = 1 - (performance.now() - start) / duration;
      if (!(left > 0)) return this.rest();
      this.slide(distance * left ** 3);
      this.glide = requestAnimationFrame(draw);
    };
    draw();
  }

  rest() {
    if (!this.isSliding) return;
    this.slide(0);
    this.book.style.removeProperty("transform");
    this.restingOffset = null;
    this.isSliding = false;
  }

  /** @param {1 | -1} step */
  turn(step) {
    // In scrolling, a line or two stay in view.
    this.moveTo(this.offset + step * this.length * (this.isPaged ? 1 : 0.9));
  }

  /**
   * How far a box begins past the frame's leading edge.
   * @param {DOMRect} box
   */
  distanceTo(box, frame = this.frame) {
    if (!this.isAcross) return box.top - frame.top;
    return this.isReversed ? frame.right - box.right : box.left - frame.left;
  }

  /** @param {DOMRect} box */
  shows(box) {
    const distance = this.distanceTo(box);
    return distance > -2 && distance < this.length;
  }

  /**
   * @param {DOMRect} box
   * @param {number} lead In scrolling, the share of the frame to leave before it.
   */
  reveal(box, lead = 0) {
    const start = this.offset + this.distanceTo(box);
    this.moveTo(this.isPaged ? Math.floor((start + 2) / this.length) * this.length : start - lead * this.length);
  }
}
