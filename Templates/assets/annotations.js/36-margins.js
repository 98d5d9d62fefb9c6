// Finds the blank margins of a page from a picture of it.

import { buildElement } from "../site.js/11-elements.js";

export const marginSetting = { choices: ["whole", "cropped"], key: "reader_margins" };

/** @type {PageArea} */
export const wholePage = { left: 0, top: 0, right: 1, bottom: 1 };

/** The side of the square in which a page is examined, in pixels. */
export const sampleSize = 200;
/** How far a pixel's lightness, of 255, may be from the paper's, as in a scan. */
const paperTolerance = 28;
/** Shares of the page: what stays around the print, and the most that goes from one side. */
const sparedMargin = 0.012;
const widestMargin = 0.25;

/**
 * @param {CanvasImageSource} picture
 * @returns {PageArea | null} The part that has print. Null for a blank page.
 * @throws If the browser keeps the picture from scripts, as it does one on disk.
 */
export function printedArea(picture) {
  const canvas = buildElement("canvas", { width: sampleSize, height: sampleSize });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return wholePage;
  context.fillStyle = "#fff";
  context.fillRect(0, 0, sampleSize, sampleSize);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, sampleSize, sampleSize);
  const { data } = context.getImageData(0, 0, sampleSize, sampleSize);
  /** @type {(x: number, y: number) => number} */
  const lightness = (x, y) => {
    const at = 4 * (y * sampleSize + x);
    return (data[at] + data[at + 1] + data[at + 2]) / 3;
  };
  // The outermost pixels of a scan are often the scanner's lid.
  const inside = Array.from({ length: sampleSize - 4 }, (_, index) => index + 2);
  const rim = inside.flatMap((at) => [2, sampleSize - 3].flatMap((edge) => [lightness(at, edge), lightness(edge, at)]));
  const paper = rim.sort((a, b) => a - b)[rim.length >> 1];
  const isInk = (/** @type {number} */ value) => Math.abs(value - paper) > paperTolerance;
  const columns = inside.filter((x) => inside.some((y) => isInk(lightness(x, y))));
  const rows = inside.filter((y) => inside.some((x) => isInk(lightness(x, y))));
  if (!rows.length) return null;
  const margin = (/** @type {number} */ pixels) =>
    Math.min(Math.max(pixels / sampleSize - sparedMargin, 0), widestMargin);
  const [[left, right], [top, bottom]] = [columns, rows].map((lines) => [
    margin(lines[0]),
    1 - margin(sampleSize - 1 - lines[lines.length - 1]),
  ]);
  return { left, top, right, bottom };
}
