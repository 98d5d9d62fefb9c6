import { readStored, storageReadiness, writeStored } from "../head.js/10-storage.js";
import { siteLanguage, translate } from "../site.js/10-translation.js";
import { showNotice } from "../site.js/12-notices.js";
import { firstCheck } from "../site.js/72-current-books.js";
import { validItems, validPosition } from "./10-validation.js";

/**
 * Equal for two things that belong to one file of one book.
 * @param {ReadingSource} source
 */
export function sourceKey({ book, file }) {
  return JSON.stringify([book.id, file]);
}

/** One for each file that the visitor has read, newest first. */
export function readingPositions() {
  return validItems(readStored("positions"), validPosition);
}

/** @param {ReadingSource} source */
export function readingPosition(source) {
  return readingPositions().find((position) => sourceKey(position) === sourceKey(source)) || null;
}

/** @param {ReadingSource} source Its position can be read once this resolves, even if it was under a former id. */
export async function whenPositionIsReady(source) {
  await storageReadiness;
  if (readingPositions().length && !readingPosition(source)) await firstCheck;
}

let hasReportedPosition = false;

/**
 * @param {ReadingSource} source
 * @param {ReadingPlace} place
 */
export function savePosition(source, place) {
  const position = validPosition({ ...source, ...place, time: Date.now() });
  if (!position) throw new TypeError(`Not a place in a book: ${JSON.stringify([source, place])}`);
  const others = readingPositions().filter((other) => sourceKey(other) !== sourceKey(source));
  if (writeStored("positions", [position, ...others]) || hasReportedPosition) return;
  hasReportedPosition = true;
  showNotice(translate("position_not_saved"));
}

/** @param {string} id Of a book, whose annotations stay. */
export function forgetPositions(id) {
  writeStored("positions", readingPositions().filter(({ book }) => book.id !== id));
}

/** @param {number} progress */
export function progressLabel(progress) {
  // Rounded down, so that only the end is 100%.
  return (Math.floor(progress * 100 + 1e-6) / 100).toLocaleString(siteLanguage, { style: "percent" });
}
