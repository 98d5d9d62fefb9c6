// In pages, what does not fit a page would be cut off at its foot, or run into the next.

import { selectAll, selectOne } from "../site.js/11-elements.js";

/** What the blocks were last measured under. Doing it lays the chapter out again. */
let measuredConditions = "";

/**
 * A browser does not break an inline block, or a box that scrolls or clips, over pages.
 * @param {HTMLElement} book
 * @param {"width" | "height"} side The one along which lines follow each other.
 */
function breakTallBlocks(book, side) {
  const room = side === "height" ? book.clientHeight : book.clientWidth;
  if ((side === "height" ? book.scrollHeight : book.scrollWidth) <= room) return;
  const { paddingBlockStart, paddingBlockEnd } = getComputedStyle(book);
  const page = room - parseFloat(paddingBlockStart) - parseFloat(paddingBlockEnd);
  const tall = selectAll("hb-body :not(svg *, math *)", book)
    .filter((block) => block instanceof HTMLElement && block.getBoundingClientRect()[side] > page + 1)
    .map((block) => ({ block, display: getComputedStyle(block).display.replace("inline-", "") }));
  for (const { block, display } of tall) {
    block.style.setProperty("--hb-display", display);
    block.classList.add("hb-breakable");
  }
}

/**
 * @param {HTMLElement} book
 * @param {(element: Element) => number} scaleOf What would make an element as wide as a column.
 */
function shrinkWideBlocks(book, scaleOf) {
  const blocks = selectAll("table:not(table *), math:not(table *)", book);
  for (const block of blocks) block.classList.remove("hb-shrunk");
  // All are measured before any is changed.
  const scales = blocks.map(scaleOf);
  blocks.forEach((block, index) => {
    if (!(scales[index] < 0.99)) return;
    block.style.setProperty("--hb-shrink", String(scales[index]));
    block.classList.add("hb-shrunk");
  });
}

/**
 * @param {HTMLElement} book
 * @param {boolean} isVertical
 */
export function fitBlocksToPages(book, isVertical) {
  const widthOf = (/** @type {Element | null} */ element) =>
    element?.getClientRects()[0]?.[isVertical ? "height" : "width"] || 0;
  const column = widthOf(selectOne("hb-body", book));
  const awaitedImages = Array.from(book.querySelectorAll("img")).filter(({ complete }) => !complete).length;
  const { font } = getComputedStyle(book);
  const { chapter, font: chosenFont } = document.body.dataset;
  const conditions = [chapter, column, font, chosenFont, document.fonts.status, awaitedImages].join();
  breakTallBlocks(book, isVertical ? "width" : "height");
  if (conditions !== measuredConditions) shrinkWideBlocks(book, (block) => column / widthOf(block));
  measuredConditions = conditions;
}
