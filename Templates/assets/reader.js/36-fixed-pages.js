// Comics and other fixed layouts: one page or two in the window, and their neighbours to each side of it.

import { rememberZoom, rememberedZoom } from "../annotations.js/35-zooms.js";
import { wholePage } from "../annotations.js/36-margins.js";
import { Spreads } from "./12-spreads.js";
import { publication, readerSource, spine } from "./20-book.js";

/** @typedef {import("./33-chapter.js").Chapter} Chapter */

const greatestZoom = 5;
/** In pixels, between pages as they slide. */
const pageGap = 12;

export class FixedPages {
  /**
   * @param {import("./34-shown-chapters.js").ShownChapters} shown
   * @param {HTMLElement} view Scrolls when the pages are larger than it.
   */
  constructor(shown, view) {
    this.shown = shown;
    this.view = view;
    this.book = shown.viewport.book;
    this.spreads = new Spreads(publication);
    this.isRightToLeft = publication.direction === "rtl";
    /** @type {Chapter[][]} The pages before, in and after the window. */
    this.groups = [[], [], []];
    this.zoom = Math.min(rememberedZoom(readerSource), greatestZoom) || 1;
    this.zoomTimer = 0;
  }

  get current() {
    return this.groups[1];
  }

  get showsTwo() {
    const { spread, fit } = document.body.dataset;
    return spread === "two" && fit === "page" && innerWidth > innerHeight * 1.1;
  }

  /**
   * A page with the one that faces it, if that is to be shown too.
   * @param {number} number
   */
  async groupOf(number) {
    const page = await this.loadPage(number);
    const partner = this.showsTwo && this.spreads.partnerOf(number);
    const facing = partner && (await this.loadPage(partner).catch(() => null));
    if (!facing || this.spreads.partnerOf(number) !== partner || !facing.suits(page)) return [page];
    return partner < number ? [facing, page] : [page, facing];
  }

  /** @param {number} number */
  async loadPage(number) {
    const page = await this.shown.load(number);
    await page.loadPicture();
    if (page.size && page.size.width > page.size.height) this.spreads.widePages.add(number);
    return page;
  }

  /**
   * @param {Chapter[]} group
   * @param {boolean} isFromEnd Whether the visitor is going backwards.
   */
  show(group, isFromEnd) {
    // What the window had stays beside it, to slide away.
    const beside = (/** @type {1 | -1} */ step) =>
      this.groups.find((other) => this.isNextTo(group, other, step)) || [];
    this.groups = [beside(-1), group, beside(1)];
    this.shown.show(this.groups.flat());
    this.layOut();
    const { offsetWidth, offsetHeight } = this.book;
    const spare = this.view.matches(".hb-wide") ? offsetWidth : 0;
    this.view.scrollTo(isFromEnd === this.isRightToLeft ? 0 : spare, isFromEnd ? offsetHeight : 0);
    this.addNeighbour(1).then(() => this.addNeighbour(-1));
  }

  /**
   * @param {Chapter[]} group
   * @param {Chapter[]} other
   * @param {1 | -1} step
   */
  isNextTo(group, other, step) {
    const [earlier, later] = step > 0 ? [group, other] : [other, group];
    const isShown = other.length > 0 && other.every((page) => this.shown.all.includes(page));
    return isShown && earlier[earlier.length - 1].number + 1 === later[0].number && other[0].suits(group[0]);
  }

  /** @param {1 | -1} step */
  async addNeighbour(step) {
    const group = this.current;
    const number = group[step > 0 ? group.length - 1 : 0].number + step;
    if (!spine.chapters[number - 1]?.isFixed) return;
    const pages = await this.groupOf(number).catch(() => []);
    if (this.current !== group || !this.shown.all.includes(group[0]) || !pages[0]?.suits(group[0])) return;
    this.groups[1 + step] = pages.filter((page) => !group.includes(page));
    this.shown.show(this.groups.flat());
    this.layOut();
  }

  /**
   * Sets pages side by side, equally high, and scales them to the window.
   * @param {Chapter[]} group
   * @param {{width: number, height: number}} room
   */
  measure(group, room) {
    const { fit, margins } = document.body.dataset;
    const pages = (this.isRightToLeft ? [...group].reverse() : group).map((page) => {
      const size = page.size || { width: room.width / group.length, height: room.height };
      const area = margins === "cropped" ? page.printedArea : wholePage;
      const [width, height] = [size.width * (area.right - area.left), size.height * (area.bottom - area.top)];
      return { element: page.element, size, area, shape: width / height };
    });
    const shape = pages.reduce((sum, page) => sum + page.shape, 0);
    const height = this.zoom * Math.min(room.width / shape, fit === "width" ? Infinity : room.height);
    return { pages, width: shape * height, height };
  }

  layOut() {
    const { view, book } = this;
    const room = { width: view.clientWidth, height: view.clientHeight };
    const measured = this.groups.map((group) => this.measure(group, room));
    const [across, down] = [Math.max(measured[1].width, room.width), Math.max(measured[1].height, room.height)];
    Object.assign(book.style, { width: `${Math.floor(across)}px`, height: `${Math.floor(down)}px` });
    view.classList.toggle("hb-wide", across > room.width + 1);
    measured.forEach(({ pages, width, height }, slot) => {
      const side = (slot - 1) * (this.isRightToLeft ? -1 : 1);
      const own = Math.max(width, room.width);
      let left = (side > 0 ? across : side * own) + side * pageGap + (own - width) / 2;
      for (const { element, size, area, shape } of pages) {
        const scale = height / (size.height * (area.bottom - area.top));
        const x = left - area.left * size.width * scale;
        const y = Math.max((down - height) / 2, 0) - area.top * size.height * scale;
        const cut = [area.top, 1 - area.right, 1 - area.bottom, area.left].map((share) => `${share * 100}%`);
        Object.assign(element.style, {
          width: `${size.width}px`,
          height: `${size.height}px`,
          transform: `translate(${x}px, ${y}px) scale(${scale})`,
          clipPath: `inset(${cut.join(" ")})`,
        });
        element.toggleAttribute("inert", side !== 0);
        left += shape * height;
      }
    });
  }

  /**
   * Keeps one point of the window still.
   * @param {number} zoom
   * @param {ClientPoint} centre
   */
  zoomTo(zoom, { clientX, clientY }) {
    const { element } = this.current[0];
    const before = element.getBoundingClientRect();
    this.zoom = Math.min(Math.max(zoom, 1), greatestZoom);
    this.layOut();
    const after = element.getBoundingClientRect();
    const growth = after.width / before.width;
    this.view.scrollBy(
      after.left + (clientX - before.left) * growth - clientX,
      after.top + (clientY - before.top) * growth - clientY
    );
    clearTimeout(this.zoomTimer);
    this.zoomTimer = setTimeout(() => rememberZoom(readerSource, this.zoom), 150);
  }

  /**
   * Moves on by a screen within pages that are taller than the window.
   * @param {1 | -1} step
   * @returns {boolean} Whether there was any more.
   */
  scrollOn(step) {
    const { scrollTop } = this.view;
    this.view.scrollBy(0, step * this.view.clientHeight * 0.9);
    return Math.abs(this.view.scrollTop - scrollTop) > 2;
  }
}
