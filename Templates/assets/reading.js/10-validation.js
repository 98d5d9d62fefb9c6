// Storage and imported files may hold anything. Each `valid…` function gives a clean copy, or null.

import { siteRoot } from "../head.js/10-storage.js";

export const highlightColours = ["yellow", "green", "blue", "pink"];

/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {unknown} value */
const isAmount = (value) => typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER;
/** @param {any} value */
const isFraction = (value) => isAmount(value) && value <= 1;
/** @param {any} value */
const isOrdinal = (value) => Number.isSafeInteger(value) && value >= 1;

const locatorChecks = {
  title: isText, section: isText, chapter: isOrdinal, page: isOrdinal, track: isOrdinal,
  seconds: isAmount, progression: isFraction,
};

/**
 * Whether a link would stay among the site's books.
 * @param {any} url
 */
function isBookAddress(url) {
  const isInside = (/** @type {string} */ folder) =>
    url.startsWith(folder) && new URL(url, siteRoot).href.startsWith(siteRoot.href + folder);
  return isText(url) && ["books/", "read/"].some(isInside);
}

/**
 * @param {any} value
 * @returns {BookReference | null}
 */
export function validBook(value) {
  const { id, url, title } = Object(value);
  return isText(id) && isText(title) && isBookAddress(url) ? { id, url, title } : null;
}

/**
 * @param {any} value
 * @returns {ReadingLocator}
 */
function locatorIn(value) {
  const fields = Object.entries(locatorChecks).filter(([name, check]) => check(value[name]));
  const locator = Object.fromEntries(fields.map(([name]) => [name, value[name]]));
  const { before, highlight, after } = Object(value.text);
  return [before, highlight, after].every(isText) ? { ...locator, text: { before, highlight, after } } : locator;
}

/**
 * @param {any} value
 * @returns {ReadingPosition | null}
 */
export function validPosition(value) {
  const { file, locator, progress, url, time } = Object(value);
  const book = validBook(Object(value).book);
  const isValid = isText(file) && locator && isFraction(progress) && isBookAddress(url) && isAmount(time);
  return book && isValid ? { book, file, locator: locatorIn(locator), progress, url, time } : null;
}

/**
 * @param {any} value
 * @returns {Annotation | null}
 */
export function validAnnotation(value) {
  const { id, kind, colour, note } = Object(value);
  const position = validPosition(value);
  const isKnown = kind === "bookmark" || (kind === "highlight" && position?.locator.text);
  if (!position || !isText(id) || !isText(note) || !isKnown) return null;
  return { id, kind, colour: highlightColours.includes(colour) ? colour : highlightColours[0], note, ...position };
}

/**
 * @param {unknown} value
 * @returns {Preferences}
 */
export function validPreferences(value) {
  const entries = value instanceof Object && !Array.isArray(value) ? Object.entries(value) : [];
  return Object.fromEntries(entries.filter(([, choice]) => typeof choice !== "object"));
}

/** @type {WeakMap<VisitorRecord, any>} */
const validValues = new WeakMap();

/**
 * A record's value with its time. It is checked once, since a book may have thousands.
 * @template Item
 * @param {VisitorRecord | undefined} record
 * @param {(value: unknown) => Item | null} validate
 * @returns {Item | null}
 */
export function validValueOf(record, validate) {
  if (!record) return null;
  if (!validValues.has(record)) validValues.set(record, validate({ ...record.value, time: record.time }));
  return validValues.get(record);
}

/**
 * @template Item
 * @param {unknown} list
 * @param {(value: unknown) => Item | null} validate
 * @returns {Item[]}
 */
export function validItems(list, validate) {
  return Array.isArray(list) ? list.flatMap((value) => validate(value) || []) : [];
}
