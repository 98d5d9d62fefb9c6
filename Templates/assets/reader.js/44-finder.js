import { FoldedText, foldedLetters } from "../annotations.js/10-folded-text.js";
import { TextMap } from "../annotations.js/12-text-map.js";
import { progressLabel } from "../reading.js/20-positions.js";
import { buildElement, selectAll } from "../site.js/11-elements.js";
import { occurrences } from "./11-found-words.js";
import { spine } from "./20-book.js";
import { loadChapterPage } from "./22-chapter-pages.js";
import { leadOfHit } from "./40-navigation.js";

/** How many chapters are asked for before they are needed. */
const chaptersAhead = 4;
const mostMarks = 500;

/**
 * Searches the chapters themselves, from the visitor's place onwards, so it needs no index.
 * @implements {BookFinder}
 */
export class ChapterFinder {
  /** @param {import("./37-reader.js").Reader} reader */
  constructor(reader) {
    this.reader = reader;
    /** @type {Map<number, Promise<string>>} By chapter. */
    this.texts = new Map();
  }

  /** @param {number} number */
  textOf(number) {
    const read = (/** @type {Document} */ page) => new TextMap(selectAll("#hb-book", page)[0]).text;
    const shown = this.reader.shown.all.find((chapter) => chapter.number === number);
    if (shown) return Promise.resolve(shown.text.map.text);
    const text = this.texts.get(number) || loadChapterPage(number).then(read);
    this.texts.set(number, text);
    text.catch(() => this.texts.delete(number));
    return text;
  }

  /** @param {string} phrase */
  async *search(phrase) {
    const { chapter: { number: first, text: { map } }, locator } = this.reader;
    const here = (locator.progression || 0) * map.text.length - 1;
    const numbers = spine.chapters.map((_, step) => ((first - 1 + step) % spine.chapters.length) + 1)
      .filter((number) => spine.chapters[number - 1].length);
    /** @type {FoundMatch[]} */
    let passed = [];
    for (const [index, page] of numbers.entries()) {
      for (const later of numbers.slice(index, index + chaptersAhead)) this.textOf(later);
      const text = await this.textOf(page);
      const found = occurrences(new FoldedText(text), foldedLetters(phrase)).map((span) => ({ ...span, page, text }));
      if (page === first) passed = found.filter(({ start }) => start < here);
      yield found.slice(page === first ? passed.length : 0);
    }
    yield passed;
  }

  /**
   * @param {string} phrase
   * @param {FoundMatch | null} match
   */
  async show(phrase, match) {
    const { reader } = this;
    const unmark = () => {
      for (const mark of selectAll(".hb-found:not(.hb-spoken)")) mark.replaceWith(...mark.childNodes);
    };
    if (!match) return unmark();
    reader.settle();
    const origin = reader.place;
    /** @type {Element | undefined} */
    let current;
    /** @param {import("./33-chapter.js").Chapter} chapter */
    const show = ({ text, element }) => {
      if (!current) {
        unmark();
        // An owner's script may have changed the text since it was searched.
        const distance = (/** @type {TextSpan} */ { start }) => Math.abs(start - match.start);
        const spans = occurrences(text.map.folded, foldedLetters(phrase)).sort((a, b) => distance(a) - distance(b));
        const marks = spans.slice(0, mostMarks).map((span, index) =>
          text.map.wrap(span, buildElement("mark", { class: index ? "hb-found" : "hb-found hb-current" })));
        current = marks[0]?.[0] || element;
      }
      if (current.isConnected) text.showElement(current, leadOfHit);
    };
    if (await reader.goTo(match.page, show, { isVisit: true })) reader.offerWayBack(origin);
  }

  /** @param {FoundMatch} match */
  placeName({ page, start, text }) {
    const progress = progressLabel(spine.progressAt({ chapter: page, progression: start / text.length }));
    return [spine.chapters[page - 1].title, progress].filter(Boolean).join(" · ");
  }
}
