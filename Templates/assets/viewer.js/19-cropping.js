// Cuts the pages' margins. Most get the same cut, so that their text is of one size, but none loses any print.

import { printedArea, sampleSize, wholePage } from "../annotations.js/36-margins.js";
import { buildElement } from "../site.js/11-elements.js";

/** How far through the book the pages are from which the usual margins are learnt. */
const sampledShares = [0.3, 0.5, 0.7];

/**
 * @param {HTMLElement} element A page, or the column for the pages that have not been read.
 * @param {PageArea} area
 */
export function showArea({ style }, { left, top, right, bottom }) {
  const shares = { left, top, across: right - left, down: bottom - top };
  for (const [name, share] of Object.entries(shares)) style.setProperty(`--${name}`, String(share));
}

/** @param {PDFPage} page */
async function measurePrint(page) {
  // Larger than the sample, or a thin line would fade away.
  const { width, height } = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: (3 * sampleSize) / Math.max(width, height) });
  const canvas = buildElement("canvas", { width: Math.ceil(viewport.width), height: Math.ceil(viewport.height) });
  await page.render({ canvasContext: canvas.getContext("2d"), viewport }).promise;
  const area = printedArea(canvas);
  canvas.width = 0;
  return area;
}

export class Cropping {
  /** @param {PDFDocument} pdf */
  constructor(pdf) {
    this.pdf = pdf;
    /** @type {Map<number, Promise<PageArea | null>>} By page. */
    this.prints = new Map();
    /** @type {PageArea | null} Null while margins are shown. */
    this.usual = null;
  }

  /** @param {number} number */
  printOf(number) {
    // A page that cannot be drawn says so when its turn comes.
    const print = this.prints.get(number) || this.pdf.getPage(number).then(measurePrint).catch(() => null);
    this.prints.set(number, print);
    return print;
  }

  /** The widest of a few pages' print, and as high as all of them. */
  async findUsualArea() {
    const numbers = sampledShares.map((share) => Math.ceil(share * this.pdf.numPages));
    const prints = (await Promise.all(numbers.map((number) => this.printOf(number)))).flatMap((area) => area || []);
    if (!prints.length) return wholePage;
    const [widest] = prints.sort((a, b) => b.right - b.left - (a.right - a.left));
    const [top, bottom] = [Math.min(...prints.map((area) => area.top)), Math.max(...prints.map((area) => area.bottom))];
    return { ...widest, top, bottom };
  }

  /**
   * The usual area, moved to the side that this page's print is on, and grown if that needs more.
   * @param {number} number
   */
  async areaOf(number) {
    const own = this.usual && (await this.printOf(number));
    const { usual } = this;
    if (!usual || !own) return usual || wholePage;
    const width = Math.max(usual.right - usual.left, own.right - own.left);
    const left = Math.min(Math.max(usual.left, own.right - width), own.left);
    return { left, right: left + width, top: Math.min(usual.top, own.top), bottom: Math.max(usual.bottom, own.bottom) };
  }
}
