import { translate } from "../site.js/10-translation.js";
import { findPhrase } from "./13-matching.js";
import { loadTextContent } from "./14-page-text.js";
import { textOfPage } from "./20-page.js";
import { offerWayBackInPDF } from "./23-places.js";

/**
 * Searches a PDF from the page in hand onwards, so that a near match comes before the whole file has loaded.
 * @implements {BookFinder}
 */
export class PDFFinder {
  /** @param {import("./24-marks.js").PageMarks} marks */
  constructor(marks) {
    this.marks = marks;
    this.column = marks.column;
    this.pdf = marks.column.pdf;
    /** @type {Map<number, string>} By page. */
    this.texts = new Map();
  }

  /** @param {number} page */
  async textOf(page) {
    const text = this.texts.get(page) ?? textOfPage(await loadTextContent(await this.pdf.getPage(page)));
    this.texts.set(page, text);
    return text;
  }

  /** @param {string} phrase */
  async *search(phrase) {
    const [count, firstPage] = [this.pdf.numPages, this.column.currentPage];
    for (let step = 0; step < count; step++) {
      const page = ((firstPage - 1 + step) % count) + 1;
      // A damaged page does not hide the matches on the others.
      const text = await this.textOf(page).catch(() => "");
      yield findPhrase(text, phrase).map((match) => ({ page, text, ...match }));
    }
  }

  /**
   * @param {string} phrase
   * @param {FoundMatch | null} match
   */
  show(phrase, match) {
    if (match) offerWayBackInPDF(this.column, this.column.place, match.page);
    this.marks.showFound(phrase ? [phrase] : [], match);
  }

  /** @param {FoundMatch} match */
  placeName({ page }) {
    return translate("search_page", { number: this.column.labelOf(page) });
  }
}
