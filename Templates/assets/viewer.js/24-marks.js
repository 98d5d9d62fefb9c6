import { TextMap } from "../annotations.js/12-text-map.js";
import { enableHighlighting } from "../annotations.js/42-highlights.js";
import { buildElement, selectAll, selectOne } from "../site.js/11-elements.js";
import { findPhrase } from "./13-matching.js";
import { readingPlaceInPDF } from "./23-places.js";

/** Marks highlights and found words on the pages that have their text. */
export class PageMarks {
  /**
   * @param {import("./21-pages.js").PageColumn} column
   * @param {ReadingSource} source
   */
  constructor(column, source) {
    this.column = column;
    this.source = source;
    /** @type {Map<number, {map: TextMap, stop: () => void}>} By page. */
    this.layers = new Map();
    /** @type {string[]} */
    this.phrases = [];
    /** @type {FoundMatch | null} */
    this.current = null;
    /** @type {{page: number, selector: string} | null} A mark to scroll to once its page has text. */
    this.awaited = null;
    column.addEventListener("text", () => this.followLayers());
  }

  followLayers() {
    for (const [page, { map, stop }] of this.layers) {
      if (map.root.isConnected) continue;
      stop();
      this.layers.delete(page);
    }
    for (const { number: page, textLayer } of this.column.queue.filled) {
      if (!textLayer || this.layers.has(page)) continue;
      const map = new TextMap(textLayer);
      const stop = enableHighlighting(this.source, map, {
        owns: (locator) => locator.page === page,
        placeAt: (top) => readingPlaceInPDF(this.column.views.length, { page, top }),
      });
      this.layers.set(page, { map, stop });
      this.markFound(page, map);
    }
    this.revealAwaited();
  }

  /**
   * @param {string[]} phrases
   * @param {FoundMatch | null} current
   */
  showFound(phrases, current = null) {
    this.phrases = phrases;
    this.current = current;
    for (const [page, { map }] of this.layers) this.markFound(page, map);
    if (current) this.reveal(current.page, ".pdf-found.current");
  }

  /**
   * @param {number} page
   * @param {TextMap} map
   */
  markFound(page, map) {
    for (const mark of selectAll(".pdf-found", map.root)) mark.replaceWith(...mark.childNodes);
    for (const span of this.phrases.flatMap((phrase) => findPhrase(map.text, phrase))) {
      const isCurrent = this.current?.page === page && this.current.start === span.start;
      map.wrap(span, buildElement("mark", { class: isCurrent ? "pdf-found current" : "pdf-found" }));
    }
  }

  /**
   * Brings a mark into the window.
   * @param {number} page
   * @param {string} selector
   */
  reveal(page, selector) {
    this.awaited = { page, selector };
    if (!this.layers.has(page)) this.column.goTo({ page, top: 0 });
    this.revealAwaited();
  }

  /** @param {Annotation} annotation A bookmark has no mark. */
  revealAnnotation({ id, kind, locator: { page = 1 } }) {
    if (kind === "highlight") this.reveal(page, `[data-annotation="${CSS.escape(id)}"]`);
  }

  revealAwaited() {
    const layer = this.awaited && this.layers.get(this.awaited.page);
    if (!this.awaited || !layer) return;
    const mark = selectOne(this.awaited.selector, layer.map.root);
    this.awaited = null;
    if (!mark) return;
    const [box, shown] = [mark, this.column.scroller].map((element) => element.getBoundingClientRect());
    const isShown = box.top >= shown.top + this.column.inset && box.bottom <= shown.bottom - this.column.inset;
    mark.scrollIntoView({ block: isShown ? "nearest" : "center", inline: "nearest" });
  }
}
