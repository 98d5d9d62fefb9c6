import { selectOne } from "../site.js/11-elements.js";
import { spine } from "./20-book.js";
import { loadChapterPage } from "./22-chapter-pages.js";
import { classifyStyles } from "./28-book-styles.js";
import { Chapter } from "./33-chapter.js";

/** How many chapters to each side of those in the page stay loaded. */
const keptDistance = 4;

/** The chapters that are in the page, and those that have been loaded for it. */
export class ShownChapters {
  /**
   * @param {import("./30-viewport.js").ReadingViewport} viewport
   * @param {(chapter: Chapter) => () => void} equip Is told of each as it enters. What it gives is called as it leaves.
   */
  constructor(viewport, equip) {
    this.viewport = viewport;
    this.equip = equip;
    /** The one that this page was opened for. */
    this.opened = new Chapter(document, viewport);
    /** @type {Map<number, Promise<Chapter>>} */
    this.loaded = new Map([[this.opened.number, Promise.resolve(this.opened)]]);
    /** @type {Chapter[]} In reading order. */
    this.all = [];
    /** @type {Map<Chapter, () => void>} */
    this.releases = new Map();
  }

  /** @param {1 | -1} step */
  outermost(step) {
    return this.all[step > 0 ? this.all.length - 1 : 0];
  }

  /** @param {number} number */
  load(number) {
    const loading = this.loaded.get(number) || loadChapterPage(number).then((page) => new Chapter(page, this.viewport));
    this.loaded.set(number, loading);
    loading.catch(() => this.loaded.delete(number));
    return loading;
  }

  /**
   * For a chapter that the visitor has not asked for yet.
   * @param {number} number
   * @returns {Promise<Chapter | null>}
   */
  async loadIfPossible(number) {
    return spine.chapters[number - 1] ? this.load(number).catch(() => null) : null;
  }

  /** @param {Chapter[]} chapters Those that stay are not moved. */
  show(chapters) {
    const { book } = this.viewport;
    if (!chapters.includes(this.opened)) this.opened.element.remove();
    for (const [chapter, release] of this.releases) {
      if (chapters.includes(chapter)) continue;
      release();
      chapter.element.remove();
      this.releases.delete(chapter);
      // It has marks now, and would get them twice.
      this.loaded.delete(chapter.number);
    }
    this.all = chapters;
    chapters.forEach((chapter, index) => {
      if (this.releases.has(chapter)) return;
      if (book.children[index] !== chapter.element) book.insertBefore(chapter.element, book.children[index] || null);
      if (!chapter.facts.isFixed) classifyStyles(chapter.element);
      this.loaded.set(chapter.number, Promise.resolve(chapter));
      this.releases.set(chapter, this.equip(chapter));
    });
    const [first, last] = [this.outermost(-1), this.outermost(1)];
    if (last.onward && !last.onward.isConnected) selectOne(".hb-onward")?.replaceWith(last.onward);
    for (const number of this.loaded.keys()) {
      if (number < first.number - keptDistance || number > last.number + keptDistance) this.loaded.delete(number);
    }
  }
}
