// Between places in a chapter's text and where they are drawn.

import { findQuote, quoteOf } from "../annotations.js/11-quotes.js";
import { TextMap, firstIndexWhere } from "../annotations.js/12-text-map.js";

const quotedLength = 90;

/** @param {Range} range */
const drawnBoxes = (range) => Array.from(range.getClientRects()).filter(({ width, height }) => width && height);

export class ChapterText {
  /** @param {import("./30-viewport.js").ReadingViewport} viewport */
  constructor(viewport) {
    this.viewport = viewport;
    this.map = new TextMap(viewport.book);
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
    // One by one, since floats and tables are not drawn in the order of the text.
    const index = map.pieces.findIndex(({ node }, at) => node.data.trim() && drawnBoxes(map.rangeIn(at)).some(isAhead));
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
    const isAtStart = viewport.isAtEdge(-1);
    if (start === null) return { progression: isAtStart ? 0 : Math.min(viewport.offset / viewport.lastOffset, 1) };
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
    const box = locator.progression ? this.boxOf(locator) : null;
    if (box) viewport.reveal(box, lead);
    else viewport.moveTo((locator.progression || 0) * viewport.lastOffset);
  }

  /** @param {ReadingLocator} locator */
  shows(locator) {
    const { viewport } = this;
    if (viewport.isFixed) return true;
    const box = this.boxOf(locator);
    const offset = (locator.progression || 0) * viewport.lastOffset;
    return box ? viewport.shows(box) : Math.abs(offset - viewport.offset) < viewport.length / 2;
  }
}
