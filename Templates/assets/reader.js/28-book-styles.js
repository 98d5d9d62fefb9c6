// What the reader must know of a book's own styles in order to overrule them. reader.css acts on the classes.

import { buildElement, selectAll, selectLinks } from "../site.js/11-elements.js";

const bookSheets = 'link[rel="stylesheet"][href^="res/"]:not([media])';
const textBlocks = "p, div, li, dd, blockquote, section, article, aside, h1, h2, h3, h4, h5, h6";
/** In characters. Less than this may be a label that is placed on purpose, such as a line's number. */
const longestLabel = 200;

/**
 * @param {Document} page
 * @returns {string} Equal for chapters that have the same sheets.
 */
export function styleSheetsOf(page) {
  return selectLinks(bookSheets, page).map((link) => link.getAttribute("href")).join(" ");
}

/**
 * Loads a chapter's sheets, with no effect yet.
 * @param {string} sheets From `styleSheetsOf`.
 * @returns {Promise<(isWanted: boolean) => void>} Puts them in place of the page's own, or drops them.
 */
export async function loadStyleSheets(sheets) {
  const links = sheets.split(" ").filter(Boolean).map((href) =>
    buildElement("link", { rel: "stylesheet", href, media: "not all" }));
  const loading = links.map((link) => new Promise((resolve) => (link.onload = link.onerror = resolve)));
  document.head.append(...links);
  await Promise.all(loading);
  return (isWanted) => {
    for (const unwanted of isWanted ? selectAll(bookSheets) : links) unwanted.remove();
    for (const link of links) link.removeAttribute("media");
  };
}

/**
 * Many books paint their page white, which would be a box on the site's paper. A page of another
 * colour stays, since the text's colours were chosen for it.
 * @param {HTMLElement} wrapper
 */
function isPale(wrapper) {
  const channels = getComputedStyle(wrapper).backgroundColor.match(/^rgb\((\d+), (\d+), (\d+)\)$/)?.slice(1);
  return channels?.every((channel) => Number(channel) > 225);
}

/** @param {HTMLElement} block */
function classesOfBlock(block) {
  const { position, textAlign } = getComputedStyle(block);
  const classes = [];
  if (/absolute|fixed/.test(position) && (block.textContent || "").length > longestLabel) classes.push("hb-in-flow");
  // Alignment is inherited, so only the innermost blocks are marked.
  if (block.querySelector(textBlocks)) return classes;
  if (textAlign === "justify") classes.push("hb-justified");
  else if (/^(start|left)$/.test(textAlign) && !/^h\d/.test(block.localName)) classes.push("hb-ragged");
  return classes;
}

/** @param {HTMLElement} chapter Reflowable, and in the page. */
export function classifyStyles(chapter) {
  // All is measured before anything is changed.
  const pale = selectAll("hb-html, hb-body", chapter).filter(isPale);
  const blocks = selectAll(textBlocks, chapter);
  blocks.map(classesOfBlock).forEach((classes, index) => classes.length && blocks[index].classList.add(...classes));
  for (const wrapper of pale) wrapper.classList.add("hb-pale");
}
