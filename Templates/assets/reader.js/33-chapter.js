import { findQuote, hasQuote } from "../annotations.js/11-quotes.js";
import { printedArea, wholePage } from "../annotations.js/36-margins.js";
import { selectAll, selectOne } from "../site.js/11-elements.js";
import { isHosted } from "../site.js/22-availability.js";
import { isBookOfPages, readerPath, readerSource, spine } from "./20-book.js";
import { styleSheetsOf } from "./28-book-styles.js";
import { ChapterText } from "./31-chapter-text.js";
import { entriesUpTo, sectionTitle } from "./32-contents-entries.js";

/** A chapter, or a page of fixed layout, taken out of its own page. */
export class Chapter {
  /**
   * @param {Document} page
   * @param {import("./30-viewport.js").ReadingViewport} viewport
   */
  constructor(page, viewport) {
    const [source] = selectAll("#hb-book", page);
    this.number = Number(page.body.dataset.chapter);
    this.facts = spine.chapters[this.number - 1];
    this.pageTitle = page.title;
    this.writingMode = page.body.dataset.writing;
    this.styleSheets = styleSheetsOf(page);
    this.notes = selectAll("template[data-note]", page);
    this.onward = selectOne(".hb-onward", page);
    const [width, height] = ["--hb-width", "--hb-height"].map((name) => Number(source.style.getPropertyValue(name)));
    /** Of a fixed page, in its own pixels. */
    this.size = width && height ? { width, height } : null;
    /** @type {PageArea | null} */
    this.knownArea = null;

    this.element = document.createElement("hb-chapter");
    this.element.append(...source.childNodes);
    if (page === document) source.append(this.element);
    dispatchEvent(new CustomEvent("hbsite:chapter", { detail: { book: readerSource.book, element: this.element } }));
    this.element.classList.toggle("hb-unsized", this.facts.isFixed && !this.size);
    this.picture = this.facts.isFixed ? this.element.querySelector("img.hb-page") : null;
    this.text = new ChapterText(viewport, this.element);
    this.entries = entriesUpTo(this.number, this.text.map);
  }

  /** A page that is one picture has its size, once that has arrived. */
  async loadPicture() {
    const { picture } = this;
    if (!(picture instanceof HTMLImageElement)) return;
    // A picture that is missing or damaged leaves an empty page.
    await picture.decode().catch(console.debug);
    if (!this.size && picture.naturalWidth) this.size = { width: picture.naturalWidth, height: picture.naturalHeight };
  }

  /** The part of a picture that is not margin. A browser does not let scripts look at one on disk. */
  get printedArea() {
    const { picture } = this;
    if (!isHosted || !(picture instanceof HTMLImageElement) || !picture.naturalWidth) return wholePage;
    this.knownArea = this.knownArea || printedArea(picture) || wholePage;
    return this.knownArea;
  }

  /**
   * Whether two can be in the page together. Each one's styles would apply to both.
   * @param {Chapter} other
   */
  suits(other) {
    return this.styleSheets === other.styleSheets && this.facts.isFixed === other.facts.isFixed;
  }

  /** The entry of the contents under which a place falls. */
  entryAt(progression = 0) {
    return this.entries.find(({ start }) => start <= progression)?.entry;
  }

  /**
   * @param {number} progression
   * @returns {ReadingPlace}
   */
  placeAt(progression) {
    const point = { chapter: this.number, progression };
    const section = sectionTitle(this.entryAt(progression), this.number);
    const locator = { ...point, ...(isBookOfPages && { page: this.number }), section, title: this.facts.title };
    return { locator, progress: spine.progressAt(point), url: readerPath };
  }

  /** @param {ReadingLocator} locator */
  hasWordsOf({ text }) {
    return Boolean(text && hasQuote(this.text.map.folded, text));
  }

  /**
   * Whether a stored place is in this chapter. Where the book has changed, its words decide.
   * @param {ReadingLocator} locator
   * @param {number} progress
   */
  owns(locator, progress) {
    const points = spine.pointsOf(locator, progress);
    const rank = points.findIndex(({ chapter }) => chapter === this.number);
    if (rank < 0 || points.length === 1 || !locator.text) return rank === 0;
    // A few words with other neighbours are more likely to be a chance than the place.
    const isTelling = locator.text.highlight.length > 30 && findQuote(this.text.map.folded, locator.text, 0);
    return this.hasWordsOf(locator) || (rank === 0 && Boolean(isTelling));
  }
}
