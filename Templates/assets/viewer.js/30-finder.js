import { findPhrase } from "./13-matching.js";
import { loadTextContent } from "./14-page-text.js";
import { textOfPage } from "./20-page.js";

/** Searches a PDF from the page in hand onwards, so that a near match comes before the whole file has loaded. */
export class PDFFinder {
  /** @param {PDFDocument} pdf */
  constructor(pdf) {
    this.pdf = pdf;
    /** @type {Map<number, string>} By page. */
    this.texts = new Map();
  }

  /** @param {number} page */
  async textOf(page) {
    const text = this.texts.get(page) ?? textOfPage(await loadTextContent(await this.pdf.getPage(page)));
    this.texts.set(page, text);
    return text;
  }

  /**
   * Gives each page's matches in turn, going round to the page before `firstPage`.
   * @param {string} phrase
   * @param {number} firstPage
   * @returns {AsyncGenerator<PDFMatch[]>}
   */
  async *search(phrase, firstPage) {
    const count = this.pdf.numPages;
    for (let step = 0; step < count; step++) {
      const page = ((firstPage - 1 + step) % count) + 1;
      // A damaged page does not hide the matches on the others.
      const text = await this.textOf(page).catch(() => "");
      yield findPhrase(text, phrase).map((match) => ({ page, ...match }));
    }
  }
}
