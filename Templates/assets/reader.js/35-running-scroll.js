/** @typedef {import("./33-chapter.js").Chapter} Chapter */

/** In screens: how near an end comes before the next chapter is added, and how far off one is dropped. */
const joiningDistance = 2;
const droppingDistance = 6;

/** In scrolling, puts chapters one under another as the visitor comes near them. */
export class RunningScroll {
  /**
   * @param {import("./34-shown-chapters.js").ShownChapters} shown
   * @param {(shift: number) => void} onChange Is told how far the page was scrolled to keep the text still.
   */
  constructor(shown, onChange) {
    this.shown = shown;
    this.viewport = shown.viewport;
    this.onChange = onChange;
  }

  get isActive() {
    return !this.viewport.isFixed && this.viewport.scroller === document.documentElement;
  }

  /** The one at the top of the window. */
  get topChapter() {
    const { top } = this.viewport.frame;
    const isReached = (/** @type {Chapter} */ { element }) => element.getBoundingClientRect().bottom > top + 8;
    return this.shown.all.find(isReached) || this.shown.outermost(1);
  }

  /** @param {Chapter[]} chapters */
  show(chapters) {
    const { viewport, topChapter: { element } } = this;
    const [offset, top] = [viewport.offset, element.firstElementChild?.getBoundingClientRect().top];
    this.shown.show(chapters);
    const drift = Number(element.firstElementChild?.getBoundingClientRect().top) - Number(top);
    if (Math.abs(drift) >= 1) scrollBy(0, drift);
    this.onChange(viewport.offset - offset);
  }

  /**
   * Adds the neighbour on one side, if the visitor is near it.
   * @param {1 | -1} step
   * @returns {Promise<boolean>} Whether the page now has it.
   */
  async extend(step) {
    const { shown, viewport } = this;
    const left = step > 0 ? viewport.lastOffset - viewport.offset : viewport.offset;
    if (!this.isActive || left > joiningDistance * viewport.length) return false;
    const edge = shown.outermost(step);
    const next = await shown.loadIfPossible(edge.number + step);
    if (!next || !this.isActive || shown.outermost(step) !== edge) return Boolean(next && shown.all.includes(next));
    if (!next.suits(edge) || next.writingMode || !next.facts.isLinear || !edge.facts.isLinear) return false;
    this.show(step > 0 ? [...shown.all, next] : [next, ...shown.all]);
    // It may be only a heading.
    if (step > 0) this.extend(step);
    return true;
  }

  /** Not while the page moves, since that would stop it. */
  dropDistant() {
    const { viewport, shown, topChapter } = this;
    const reach = droppingDistance * viewport.length;
    const near = shown.all.filter((chapter) => {
      const { top, bottom } = chapter.element.getBoundingClientRect();
      return chapter === topChapter || (bottom > -reach && top < reach);
    });
    if (near.length < shown.all.length) this.show(near);
  }
}
