// A page's text: what OCR has read in it, or else its own.

import { selectOne } from "../site.js/11-elements.js";

/* global pdfjsLib */

const pagesInFile = 16;

/** @type {Map<string, Promise<any>>} By address. */
const loaded = new Map();

/** @param {string} address */
function loadJSON(address) {
  const load = async () => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address} answered ${response.status}`);
    return response.json();
  };
  const content = loaded.get(address) ?? load();
  loaded.set(address, content);
  // A page that is drawn again asks again.
  content.catch(() => loaded.delete(address));
  return content;
}

/**
 * @param {number} number
 * @returns {Promise<RecognizedPage | undefined>}
 */
async function recognizedPage(number) {
  const list = selectOne("#pdf")?.dataset.ocr;
  if (!list) return undefined;
  const address = new URL(list, location.href);
  const name = `${Math.floor((number - 1) / pagesInFile)}.json`;
  if (!(await loadJSON(address.href)).includes(name)) return undefined;
  /** @type {RecognizedPage[]} */
  const pages = await loadJSON(new URL(name, address).href);
  return pages.find(({ page }) => page === number);
}

/**
 * The words as pdf.js would give them.
 * @param {RecognizedPage} recognized
 * @param {PDFPage} page
 * @returns {PDFTextContent}
 */
function asTextContent({ width, lines }, page) {
  const { scale, transform } = page.getViewport({ scale: width / page.getViewport({ scale: 1 }).width });
  const toPage = pdfjsLib.Util.inverseTransform(transform);
  const items = lines.flatMap((words) => {
    // One height for the line, or a selection would be as ragged as its letters.
    const top = Math.min(...words.map((word) => word[1]));
    const bottom = Math.max(...words.map((word) => word[1] + word[3]));
    const size = Math.min(bottom - top, 1.5 * Math.max(...words.map((word) => word[3])));
    return words.flatMap(([left, wordTop, wordWidth, , text], index) => {
      const baseline = (bottom - top > size ? wordTop : top) + 0.8 * size;
      const item = (/** @type {string} */ str, /** @type {number} */ x, /** @type {number} */ length) => ({
        str,
        fontName: "ocr",
        width: length / scale,
        height: size / scale,
        transform: pdfjsLib.Util.transform(toPage, [size, 0, 0, -size, x, baseline]),
        hasEOL: index === words.length - 1,
      });
      const [word, right] = [text.trimEnd(), left + wordWidth];
      const space = word === text ? [] : [item(" ", right, (words[index + 1]?.[0] ?? right) - right)];
      return [item(word, left, wordWidth), ...space];
    });
  });
  return { items, styles: { ocr: { fontFamily: "sans-serif", ascent: 0.8, descent: -0.2, vertical: false } } };
}

/** @param {PDFPage} page */
export async function loadTextContent(page) {
  // The picture is worth showing even if its words cannot be had.
  const recognized = await recognizedPage(page.pageNumber).catch(console.warn);
  return recognized ? asTextContent(recognized, page) : page.getTextContent();
}
