/** Which pages of a fixed layout face each other. */
export class Spreads {
  /** @param {Publication} publication */
  constructor({ chapters, direction }) {
    this.chapters = chapters;
    this.firstSide = direction === "rtl" ? "right" : "left";
    /** @type {Set<number>} Pages that have turned out to be a whole spread. */
    this.widePages = new Set();
  }

  /**
   * A cover stands alone. After it the sides alternate, unless the book says otherwise.
   * @param {number} number
   * @returns {number} 0 if it faces none.
   */
  partnerOf(number) {
    let awaited = 0;
    for (let page = 1; page <= Math.min(number + 1, this.chapters.length); page++) {
      const { isFixed, spread } = this.chapters[page - 1];
      const isAlone = !isFixed || spread === "center" || this.widePages.has(page);
      const isFirst = spread ? spread === this.firstSide : !awaited && page > 1;
      if (!isAlone && !isFirst && awaited && page >= number) return page === number ? awaited : number + 1;
      awaited = !isAlone && isFirst ? page : 0;
    }
    return 0;
  }
}
