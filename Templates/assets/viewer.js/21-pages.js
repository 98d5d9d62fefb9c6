import { firstIndexWhere } from "../annotations.js/12-text-map.js";
import { WayBack } from "../annotations.js/32-way-back.js";
import { wholePage } from "../annotations.js/36-margins.js";
import { translate } from "../site.js/10-translation.js";
import { buildElement } from "../site.js/11-elements.js";
import { Cropping, showArea } from "./19-cropping.js";
import { PageView } from "./20-page.js";
import { RenderQueue } from "./20-render-queue.js";

/** In CSS pixels: how wide a page is, unzoomed, in a wide window. */
const widestFit = 920;

/**
 * A PDF's pages in one column, all equally wide.
 * Its events are `move`, `zoom`, and `text` when a page has gained or lost its layer of text.
 */
export class PageColumn extends EventTarget {
  /**
   * @param {PDFDocument} pdf
   * @param {HTMLElement} scroller
   * @param {(destination: PDFDestination) => void} follow
   */
  constructor(pdf, scroller, follow) {
    super();
    this.pdf = pdf;
    this.scroller = scroller;
    this.follow = follow;
    this.views = Array.from({ length: pdf.numPages }, (_, index) => new PageView(index + 1));
    this.element = buildElement("div", { class: "pdf-pages" });
    for (const view of this.views) this.element.append(view.element);
    this.queue = new RenderQueue(this);
    this.cropping = new Cropping(pdf);
    /** @type {string[] | null} The numbers printed on the pages, if the file gives them. */
    this.labels = null;
    /** @type {WayBack<PDFPlace>} */
    this.wayBack = new WayBack(
      ({ page }) => translate("reader_page", { number: this.labelOf(page) }),
      (place) => this.goTo(place)
    );
    /** How much of the window each bar covers. */
    this.inset = parseFloat(getComputedStyle(scroller).scrollPaddingTop) || 0;
    this.zoom = 1;
    /** Set while the zoom is still changing. */
    this.zoomTimer = 0;
    /** @type {PDFPlace} At the top of the window. */
    this.place = { page: 1, top: 0 };
    /** The scroll offset at which `place` holds. Near the end, a place cannot be brought to the top. */
    this.placedAt = 0;
  }

  /** @param {PDFPlace} place */
  async start(place) {
    // Until a page is read, it is taken to have the shape of the first one shown.
    const { width, height } = (await this.pdf.getPage(this.view(place.page).number)).getViewport({ scale: 1 });
    this.element.style.setProperty("--shape", String(height / width));
    // Damaged labels leave the pages' own order.
    this.labels = await this.pdf.getPageLabels().catch(() => null);
    this.scroller.replaceChildren(this.element);
    this.layOut();
    this.goTo(place);
    this.scroller.addEventListener("scroll", () => this.followScroll(), { passive: true });
    new ResizeObserver(() => {
      this.layOut();
      this.goTo(this.place);
    }).observe(this.scroller);
  }

  /** @param {number} number */
  labelOf(number) {
    return this.labels?.[number - 1]?.trim() || String(number);
  }

  /** @param {PageArea | null} usual Null shows the margins. */
  crop(usual) {
    this.cropping.usual = usual;
    showArea(this.element, usual || wholePage);
    for (const view of this.views) {
      for (const name of ["--left", "--top", "--across", "--down"]) view.element.style.removeProperty(name);
      view.drawnWidth = 0;
    }
    this.goTo(this.place);
  }

  /** @param {number} number Of a page; the nearest if there is no such. */
  view(number) {
    return this.views[Math.min(Math.max(number, 1), this.views.length) - 1];
  }

  /**
   * @param {number} offset From the top of the column.
   * @returns {PDFPlace}
   */
  placeAt(offset) {
    const pagesBegun = firstIndexWhere(this.views.length, (at) => this.views[at].element.offsetTop > offset + 1);
    const { number: page, element: { offsetTop, offsetHeight } } = this.view(pagesBegun);
    return { page, top: Math.max(offset - offsetTop, 0) / offsetHeight };
  }

  /** @param {PDFPlace} place */
  offsetOf({ page, top }) {
    const { offsetTop, offsetHeight } = this.view(page).element;
    return page <= 1 && !top ? 0 : offsetTop + top * offsetHeight;
  }

  /** The page that the visitor is taken to be reading: the top one, until little of it is left. */
  get currentPage() {
    const { page, top } = this.place;
    const left = (1 - top) * this.view(page).element.offsetHeight;
    return top > 0.5 && left < this.scroller.clientHeight / 3 ? this.view(page + 1).number : page;
  }

  get isAtEnd() {
    const { scrollTop, clientHeight, scrollHeight } = this.scroller;
    return scrollTop + clientHeight >= scrollHeight - 2;
  }

  /** @param {PDFPlace} place */
  goTo({ page, top }) {
    this.place = { page: this.view(page).number, top };
    this.scroller.scrollTop = this.offsetOf(this.place) - this.inset;
    this.placedAt = this.scroller.scrollTop;
    this.followScroll();
  }

  followScroll() {
    if (this.scroller.scrollTop !== this.placedAt) this.place = this.placeAt(this.scroller.scrollTop + this.inset);
    this.placedAt = this.scroller.scrollTop;
    this.dispatchEvent(new Event("move"));
    this.queue.update();
  }

  layOut() {
    const width = Math.round(Math.min(this.scroller.clientWidth, widestFit) * this.zoom);
    this.element.style.setProperty("--width", String(width));
  }

  /**
   * Keeps one point of the window still. Pictures are stretched at once, and drawn again after a pause.
   * @param {number} zoom
   * @param {{x: number, y: number}} point From the corner of the scrolling box.
   */
  zoomAround(zoom, { x, y }) {
    const { scroller, element } = this;
    const place = this.placeAt(scroller.scrollTop + y);
    const across = (scroller.scrollLeft + x - element.offsetLeft) / element.offsetWidth;
    this.zoom = zoom;
    this.layOut();
    scroller.scrollTo(element.offsetLeft + across * element.offsetWidth - x, this.offsetOf(place) - y);
    this.place = this.placeAt(scroller.scrollTop + this.inset);
    clearTimeout(this.zoomTimer);
    this.zoomTimer = setTimeout(() => {
      this.zoomTimer = 0;
      this.followScroll();
      this.dispatchEvent(new Event("zoom"));
    }, 150);
  }
}
