import { reportFailure } from "../site.js/12-notices.js";

/** @typedef {import("./20-page.js").PageView} PageView */

/** Draws the pages in the window and one on each side, and empties the rest, which bounds the memory. */
export class RenderQueue {
  /** @param {import("./21-pages.js").PageColumn} column */
  constructor(column) {
    this.column = column;
    /** @type {Set<PageView>} Those that hold something. */
    this.filled = new Set();
    this.isDrawing = false;
  }

  /** In the order in which to draw them. */
  wantedViews() {
    const { scrollTop, clientHeight } = this.column.scroller;
    const [first, last] = [scrollTop, scrollTop + clientHeight].map((offset) => this.column.placeAt(offset).page);
    return [...this.column.views.slice(first - 1, last + 1), this.column.view(first - 1)];
  }

  update() {
    const wanted = this.wantedViews();
    for (const view of this.filled) if (!wanted.includes(view)) view.drawing?.cancel();
    this.drawWanted();
  }

  /** Draws one page at a time, and chooses anew after each, since the visitor may have moved on. */
  async drawWanted() {
    if (this.isDrawing) return;
    this.isDrawing = true;
    while (!this.column.zoomTimer) {
      const wanted = this.wantedViews();
      for (const view of this.filled) if (!wanted.includes(view)) this.release(view);
      const width = this.column.element.offsetWidth * devicePixelRatio;
      const next = wanted.find((view) => view.drawnWidth !== width);
      if (!next) break;
      next.drawnWidth = width;
      await this.fill(next).catch((error) => {
        if (error.name === "RenderingCancelledException") next.drawnWidth = 0;
        else reportFailure("pdf_page_failed")(error);
      });
    }
    this.isDrawing = false;
  }

  /** @param {PageView} view */
  async fill(view) {
    this.filled.add(view);
    const page = await this.loadPage(view);
    await view.draw(page, view.drawnWidth / view.across);
    if (view.textLayer) return;
    await view.addText(page);
    this.column.dispatchEvent(new Event("text"));
    await view.addLinks(page, this.column.follow);
  }

  /** @param {PageView} view */
  async loadPage(view) {
    const page = await this.column.pdf.getPage(view.number);
    const area = await this.column.cropping.areaOf(view.number);
    const heightBefore = view.element.offsetHeight;
    view.element.style.setProperty("--shape", String(view.viewport(page, 1).height));
    view.showPart(area);
    if (view.element.offsetHeight !== heightBefore) this.column.goTo(this.column.place);
    return page;
  }

  /** @param {PageView} view */
  release(view) {
    view.release();
    this.filled.delete(view);
    this.column.dispatchEvent(new Event("text"));
  }
}
