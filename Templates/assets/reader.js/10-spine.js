/** What a page without text counts as, in characters. */
const shortestChapter = 400;
/** How many chapters are searched for the words of a place. */
const mostCandidateChapters = 12;

/** A book's chapters in reading order, and the way between places in them and progress through it all. */
export class Spine {
  /** @param {Publication["chapters"]} chapters */
  constructor(chapters) {
    this.chapters = chapters;
    const hasOrder = chapters.some(({ isLinear }) => isLinear);
    let total = 0;
    const ends = chapters.map(({ length, isLinear, isFixed }) => {
      if (isLinear || !hasOrder) total += isFixed ? shortestChapter : Math.max(length, shortestChapter);
      return total;
    });
    /** Chapter N runs from `bounds[N - 1]` to `bounds[N]`. One outside the reading order has no extent. */
    this.bounds = [0, ...ends.map((end) => end / total)];
  }

  /** @param {ChapterPoint} point */
  progressAt({ chapter, progression }) {
    return Math.min(this.bounds[chapter - 1] + (this.bounds[chapter] - this.bounds[chapter - 1]) * progression, 1);
  }

  /**
   * @param {number} progress
   * @returns {ChapterPoint}
   */
  pointAt(progress) {
    const chapter = this.bounds.findIndex((bound) => bound > progress || bound === 1);
    const [start, end] = this.bounds.slice(chapter - 1);
    return { chapter, progression: (progress - start) / (end - start) };
  }

  /**
   * Where a stored place may be now, the likeliest first. A new edition may have added, split or renamed chapters.
   * @param {ReadingLocator} locator
   * @param {number} progress
   * @returns {ChapterPoint[]}
   */
  pointsOf({ chapter: former = 1, title = "", progression = 0 }, progress) {
    const distance = (/** @type {ChapterPoint} */ point) => Math.abs(this.progressAt(point) - progress);
    const stated = { chapter: former, progression };
    // The same progress tells of the same edition, except at the start.
    if (progress && this.chapters[former - 1]?.title === title && distance(stated) < 1e-9) return [stated];
    const all = this.chapters.map((_, index) => ({ chapter: index + 1, progression }));
    const namesakes = all.filter(({ chapter }) => this.chapters[chapter - 1].title === title);
    const likeliest = namesakes.length ? [] : [this.pointAt(progress)];
    const others = namesakes.length ? namesakes : all.filter(({ chapter }) => chapter !== likeliest[0].chapter);
    others.sort((a, b) => distance(a) - distance(b) || Number(b.chapter === former) - Number(a.chapter === former));
    return [...likeliest, ...others].slice(0, mostCandidateChapters);
  }

  /** @param {number} number Of a fixed page. */
  labelOf(number) {
    return this.chapters[number - 1]?.label || String(number);
  }

  /** @param {number} passage */
  chapterOfPassage(passage) {
    const next = this.chapters.findIndex(({ firstPassage }) => firstPassage > passage);
    return next < 0 ? this.chapters.length : Math.max(next, 1);
  }
}
