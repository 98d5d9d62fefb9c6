import { translate } from "../site.js/10-translation.js";
import { buildElement } from "../site.js/11-elements.js";
import { buildPDFLink } from "./12-destinations.js";
import { loadTextContent } from "./14-page-text.js";
import { showArea } from "./19-cropping.js";

/* global pdfjsLib */

/** 32 MB. Phones refuse much larger canvases, so a page that is zoomed further gets softer. */
const mostPixels = 1 << 23;

/** The unseen text is laid out once, this wide, and then scaled; viewer.css has the same number. */
const textWidth = 1600;

/**
 * A page's text, with the same offsets as in a `TextMap` of its layer of text.
 * @param {PDFTextContent} content
 */
export function textOfPage({ items }) {
  return items.map(({ str, hasEOL }) => (hasEOL ? `${str} ` : str)).join("");
}

/** One page: an empty sheet until it comes near the window, and again once it has left. */
export class PageView {
  /** @param {number} number */
  constructor(number) {
    this.number = number;
    this.element = buildElement("div", { class: "pdf-page", "data-number": number });
    /** @type {PDFPage | null} */
    this.page = null;
    /** @type {HTMLCanvasElement | null} */
    this.canvas = null;
    /** @type {HTMLElement | null} */
    this.textLayer = null;
    /** @type {PDFTask | null} */
    this.drawing = null;
    /** In the screen's pixels; 0 while it is empty. */
    this.drawnWidth = 0;
    /** The share of its width that is shown. */
    this.across = 1;
  }

  /**
   * @param {PDFPage} page
   * @param {number} width
   */
  viewport(page, width) {
    return page.getViewport({ scale: width / page.getViewport({ scale: 1 }).width });
  }

  /**
   * The picture that it has stays until the new one is whole.
   * @param {PDFPage} page
   * @param {number} width
   */
  async draw(page, width) {
    this.page = page;
    const shape = this.viewport(page, 1).height;
    const viewport = this.viewport(page, Math.min(width, Math.sqrt(mostPixels / shape)));
    const size = { width: Math.round(viewport.width), height: Math.round(viewport.height) };
    const canvas = buildElement("canvas", { ...size, "aria-hidden": "true" });
    this.drawing = page.render({ canvasContext: canvas.getContext("2d", { alpha: false }), viewport });
    try {
      await this.drawing.promise;
      this.dropCanvas();
      this.canvas = canvas;
      this.element.prepend(canvas);
    } finally {
      this.drawing = null;
      if (this.canvas !== canvas) canvas.width = 0;
    }
  }

  /**
   * Lays unseen text over the picture, to select, find and read aloud.
   * @param {PDFPage} page
   */
  async addText(page) {
    const container = buildElement("div", { class: "pdf-text" });
    const viewport = this.viewport(page, textWidth);
    container.style.height = `${viewport.height}px`;
    // pdf.js 3 sizes the text by this variable, and has another name for the content.
    container.style.setProperty("--scale-factor", String(viewport.scale));
    const textContent = await loadTextContent(page);
    await pdfjsLib.renderTextLayer({ textContent, textContentSource: textContent, container, viewport }).promise;
    this.textLayer = this.element.appendChild(container);
  }

  /**
   * @param {PDFPage} page
   * @param {(destination: PDFDestination) => void} follow
   */
  async addLinks(page, follow) {
    const viewport = this.viewport(page, 100);
    const links = this.element.appendChild(buildElement("div", { class: "pdf-links" }));
    for (const { subtype, rect, url, dest } of await page.getAnnotations()) {
      if (subtype !== "Link" || !(url || dest)) continue;
      const link = buildPDFLink({ url, dest }, follow);
      link.setAttribute("aria-label", url || translate("pdf_link"));
      const [x1, y1] = viewport.convertToViewportPoint(rect[0], rect[1]);
      const [x2, y2] = viewport.convertToViewportPoint(rect[2], rect[3]);
      Object.assign(link.style, {
        left: `${Math.min(x1, x2)}%`,
        width: `${Math.abs(x2 - x1)}%`,
        top: `${(100 * Math.min(y1, y2)) / viewport.height}%`,
        height: `${(100 * Math.abs(y2 - y1)) / viewport.height}%`,
      });
      links.append(link);
    }
  }

  /** @param {PageArea} area */
  showPart(area) {
    showArea(this.element, area);
    this.across = area.right - area.left;
  }

  dropCanvas() {
    if (!this.canvas) return;
    // Safari frees a canvas's memory only when it has no size.
    this.canvas.width = 0;
    this.canvas.remove();
    this.canvas = null;
  }

  release() {
    this.dropCanvas();
    this.element.replaceChildren();
    this.page?.cleanup();
    this.textLayer = null;
    this.drawnWidth = 0;
  }
}
