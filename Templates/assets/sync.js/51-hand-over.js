// "Continue on another device": a link that carries one place, and needs no store.

import { validPosition } from "../reading.js/10-validation.js";
import { progressLabel, readingPosition, readingPositions } from "../reading.js/20-positions.js";
import { translate } from "../site.js/10-translation.js";
import { buildElement, siteAddress } from "../site.js/11-elements.js";
import { showNotice } from "../site.js/12-notices.js";
import { saveRecords } from "../site.js/17-store.js";
import { bookRecord } from "../site.js/20-remembered-books.js";
import { buildSharedLink, carriedBy, linkCarrying } from "./50-links.js";

/** In characters. Longer texts make a code that is hard to scan, and the progress tells like words apart. */
const longestText = 40;

/**
 * @param {string | undefined} text
 * @param {number} length From the end if it is negative.
 */
function shortened(text = "", length = longestText) {
  return (length < 0 ? [...text].slice(length) : [...text].slice(0, length)).join("");
}

/** @param {ReadingPosition} position */
function compactPlace({ book, file, locator, progress, url }) {
  const { text } = locator;
  const before = shortened(text?.before, -longestText);
  const quote = text && { before, highlight: shortened(text.highlight), after: "" };
  return { book, file, locator: { ...locator, text: quote }, progress, url };
}

/** @param {HTMLElement} section Shows the place in the book that the address names, or else in the latest. */
export function showHandOver(section) {
  const asked = new URLSearchParams(location.search);
  const isAsked = (/** @type {ReadingSource} */ { book, file }) =>
    !asked.has("book") || (book.id === asked.get("book") && file === asked.get("file"));
  const latest = readingPositions().find(isAsked);
  const position = latest && readingPosition(latest);
  if (!position) return section.replaceChildren(buildElement("p", {}, translate("sync_no_place")));
  const text = translate("sync_scan_place", { title: position.book.title, place: progressLabel(position.progress) });
  const link = linkCarrying("place", compactPlace(position));
  section.replaceChildren(buildElement("p", {}, text), ...buildSharedLink(link, translate("sync_place_link")));
}

/** @param {string} link Its place counts as another device's: it is taken if this one has none, and else offered. */
export async function takeOverPlace(link) {
  const position = validPosition({ ...Object(carriedBy("place", link)), time: 0 });
  if (!position) return showNotice(translate("sync_bad_link"));
  const { book, file, locator, progress, url } = position;
  await saveRecords([bookRecord("positions", book, { file, locator, progress, url }, file, "link")]);
  location.replace(siteAddress(url));
}
