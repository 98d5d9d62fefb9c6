// Scrolling and pages, in any writing mode, as one movement along one axis.
// Pages are CSS columns that overflow the book's box; vertical text stacks them downwards.

import { selectAll, selectOne } from "../site.js/11-elements.js";
import { fitBlocksToPages } from "./29-oversized-blocks.js";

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
    if (!this.isFixed) this.adoptWritingMode();
  }

  /** Columns and scrolling follow the outer box, but a book sets these on its `html` or `body`. */
  adoptWritingMode() {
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
    this.isPaged = !this.isFixed && document.body.dataset.flow === "pages";
    this.isAcross = this.isPaged !== this.isVertical;
    this.isReversed = this.isAcross && this.isRightToLeft;
    this.scroller = this.isPaged || this.isVertical ? book : document.documentElement;
    book.style.removeProperty("--hb-extent");
    if (!this.isPaged) return;
    const style = getComputedStyle(book);
    const line = parseFloat(style.fontSize) * Number(style.getPropertyValue("--hb-measure"));
    book.style.setProperty("--hb-columns", !this.isVertical && innerWidth > line * 1.85 ? "2" : "1");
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
    return Math.abs(this.isAcross ? this.scroller.scrollLeft : this.scroller.scrollTop);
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
    return (step > 0 ? this.lastOffset - this.offset : this.offset) < 2;
  }

  /** @param {number} offset Rounded to a whole page, if there are pages. */
  moveTo(offset) {
    const target = this.isPaged ? Math.round(offset / this.length) * this.length : offset;
    if (this.isAcross) this.scroller.scrollTo(this.isReversed ? -target : target, 0);
    else this.scroller.scrollTo(0, target);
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
