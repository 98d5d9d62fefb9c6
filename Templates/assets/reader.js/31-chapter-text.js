// Between places in a chapter's text and where they are drawn.

import { findQuote, quoteOf } from "../annotations.js/11-quotes.js";
import { TextMap, firstIndexWhere } from "../annotations.js/12-text-map.js";

const quotedLength = 90;
/** How many runs of text a float or a table is taken to move at most. */
const greatestDisorder = 40;

/** @param {Range} range */
const drawnBoxes = (range) => Array.from(range.getClientRects()).filter(({ width, height }) => width && height);

export class ChapterText {
  /**
   * @param {import("./30-viewport.js").ReadingViewport} viewport
   * @param {HTMLElement} chapter
   */
  constructor(viewport, chapter) {
    this.viewport = viewport;
    this.map = new TextMap(chapter);
  }

  /**
   * The first drawn text from an offset on.
   * @param {number} start
   */
  boxAt(start) {
    const { map } = this;
    for (let index = map.indexAt(start); index < map.pieces.length; index++) {
      const [box] = drawnBoxes(map.rangeIn(index, { start, end: Infinity }));
      if (box) return box;
    }
    return null;
  }

  /** @returns {number | null} The offset of the first whole line in view. */
  firstShownOffset() {
    const { map, viewport } = this;
    const { frame } = viewport;
    const isAhead = (/** @type {DOMRect | undefined} */ box) => !box || viewport.distanceTo(box, frame) > -2;
    const near = firstIndexWhere(map.pieces.length, (at) => isAhead(this.boxAt(map.pieces[at].start) || undefined));
    // From there one by one, since floats and tables are not drawn in the order of the text.
    const index = map.pieces.findIndex(({ node }, at) =>
      at >= near - greatestDisorder && node.data.trim() && drawnBoxes(map.rangeIn(at)).some(isAhead));
    if (index < 0) return null;
    const { node, start } = map.pieces[index];
    /** @param {number} at */
    const boxFrom = (at) => drawnBoxes(map.rangeIn(index, { start: start + at, end: Infinity }))[0];
    const within = firstIndexWhere(node.length, (at) => isAhead(boxFrom(at)));
    const box = boxFrom(within);
    return box && viewport.shows(box) ? start + within + Math.max(node.data.slice(within).search(/\S/), 0) : null;
  }

  /** @returns {ReadingLocator} Without a quote where only pictures are in view. */
  shownLocator() {
    const { map, viewport } = this;
    if (viewport.isFixed) return { progression: 0 };
    const start = this.firstShownOffset();
    const extent = viewport.extentOf(map.root);
    const passed = viewport.offset - extent.start;
    const isAtStart = passed < 2;
    if (start === null) return { progression: isAtStart ? 0 : Math.min(passed / (extent.end - extent.start), 1) };
    const words = map.text.slice(start, start + quotedLength).replace(/\s\S{0,20}$/, "");
    const text = quoteOf(map.folded, { start, end: start + words.length });
    return { progression: isAtStart ? 0 : start / map.text.length, text };
  }

  /** @param {ReadingLocator} locator */
  boxOf({ text, progression = 0 }) {
    const found = text && findQuote(this.map.folded, text, progression);
    return text ? this.boxAt(found ? found.start : Math.floor(progression * this.map.text.length)) : null;
  }

  /**
   * @param {ReadingLocator} locator
   * @param {number} lead As for `reveal`.
   */
  show(locator, lead = 0) {
    const { viewport } = this;
    if (viewport.isFixed) return;
    viewport.rest();
    const box = locator.progression ? this.boxOf(locator) : null;
    if (box) viewport.reveal(box, lead);
    else viewport.moveTo(this.offsetAt(locator));
  }

  /** @param {Element} element */
  showElement(element, lead = 0.02) {
    const { viewport, map } = this;
    if (viewport.isFixed) return;
    viewport.rest();
    const box = element.getClientRects()[0] || this.boxAt(map.offsetOf(element, 0));
    viewport.reveal(box || map.root.getBoundingClientRect(), lead);
  }

  /** @param {ReadingLocator} locator Is placed by its progression alone. */
  offsetAt({ progression = 0 }) {
    const { start, end } = this.viewport.extentOf(this.map.root);
    return start + progression * (end - start);
  }

  /** @param {ReadingLocator} locator The `lead` with which `show` would leave it where it is. */
  leadOf(locator) {
    const box = !this.viewport.isPaged && this.boxOf(locator);
    return box ? this.viewport.distanceTo(box) / this.viewport.length : 0;
  }

  /** @param {ReadingLocator} locator */
  shows(locator) {
    const { viewport } = this;
    if (viewport.isFixed) return true;
    const box = this.boxOf(locator);
    return box ? viewport.shows(box) : Math.abs(this.offsetAt(locator) - viewport.offset) < viewport.length / 2;
  }
}
