// Each device has its own position in a file, so that none is moved by another.

import { readStored, watchStored, writeStored } from "../head.js/10-storage.js";
import { siteLanguage, translate } from "../site.js/10-translation.js";
import { showNotice } from "../site.js/12-notices.js";
import { recordKey } from "../site.js/15-records.js";
import {
  deviceName, loadRecords, newRecord, recordAt, recordsOf, saveRecords, storeReadiness,
} from "../site.js/17-store.js";
import { bookRecord } from "../site.js/20-remembered-books.js";
import { firstCheck } from "../site.js/72-current-books.js";
import { validPosition, validValueOf } from "./10-validation.js";

/** Of a whole file. Two windows put the same words at slightly different places. */
const leastDistance = 0.003;

/**
 * Equal for two things that belong to one file of one book.
 * @param {ReadingSource} source
 */
export function sourceKey({ book, file }) {
  return JSON.stringify([book.id, file]);
}

/** Those of all devices, newest first. */
export function readingPositions() {
  return recordsOf("positions").flatMap((record) => validValueOf(record, validPosition) || []);
}

/** @param {ReadingSource} source */
function ownPosition({ book, file }) {
  return validValueOf(recordAt(recordKey("positions", book.id, file, deviceName())), validPosition);
}

/** @param {ReadingSource} source Newest first. */
function positionsIn(source) {
  return readingPositions().filter(({ book, file }) => book.id === source.book.id && file === source.file);
}

/**
 * Where this device left off, or else the last that any did.
 * @param {ReadingSource} source
 * @returns {ReadingPosition | null}
 */
export function readingPosition(source) {
  const [latest = null] = positionsIn(source);
  return latest && (ownPosition(source) || latest);
}

/** @type {Map<string, ReadingPosition | null>} By source, where this page found the visitor. */
const openingPositions = new Map();

/** @param {ReadingSource} source Its position and annotations can be read once this resolves. */
export async function whenPositionIsReady(source) {
  await Promise.all([storeReadiness, loadRecords(`${recordKey("annotations", source.book.id)}/`)]);
  // They may be under a former id.
  if (readingPositions().length && !readingPosition(source)) await firstCheck;
  openingPositions.set(sourceKey(source), readingPosition(source));
}

let hasAskedToPersist = false;

/** Asks the browser not to clear the site's storage, and notes its answer. */
export async function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // Others decide anew by how much the site is used, but Firefox asks the visitor.
  const mayAsk = readStored("persistent") === null || !navigator.userAgent.includes("Firefox/");
  if (readStored("persistent") === null) writeStored("persistent", false);
  writeStored("persistent", Boolean(await navigator.storage?.[mayAsk ? "persist" : "persisted"]()));
}

let hasReportedPosition = false;
/** @type {Map<string, number>} By key, the time of the position that was last offered. Reading on answers it. */
const openOffers = new Map();

/**
 * A progress of 1 marks the book as read.
 * @param {ReadingSource} source
 * @param {ReadingPlace} place
 */
export function savePosition(source, place) {
  const position = validPosition({ ...source, ...place, time: 0 });
  if (!position) throw new TypeError(`Not a place in a book: ${JSON.stringify([source, place])}`);
  const own = ownPosition(source);
  // Opening a book must not make its place look newer than another device's.
  if (JSON.stringify({ ...own, time: 0 }) === JSON.stringify(position)) return;
  const { book, file, locator, progress, url } = position;
  const records = [bookRecord("positions", book, { file, locator, progress, url }, file, deviceName())];
  if (progress === 1 && own?.progress !== 1) records.push(bookRecord("status", book, { status: "read" }));
  for (const [key, time] of openOffers) records.push(newRecord(key, { time }));
  openOffers.clear();
  askToPersist().catch(console.warn);
  saveRecords(records).then((isSaved) => {
    if (!isSaved && !hasReportedPosition) showNotice(translate("position_not_saved"));
    hasReportedPosition = !isSaved;
  });
}

/**
 * Calls `offer` with another device's position, now or after a sync, if the visitor may want to go there.
 * @param {ReadingSource} source
 * @param {(position: ReadingPosition) => void} offer
 */
export function watchNewerPosition(source, offer) {
  const key = recordKey("offered", source.book.id, source.file);
  const opening = openingPositions.get(sourceKey(source));
  watchStored("positions", () => {
    const own = ownPosition(source);
    const other = positionsIn(source).find((position) => position !== own);
    const { progress = 0 } = own || opening || {};
    if (!other || other === opening || Math.abs(other.progress - progress) < leastDistance) return;
    // A sync may arrive after the first pages have been turned, or the book has been opened again.
    const isNewer = other.time > (opening?.time || 0) || other.progress > progress;
    if (!isNewer || other.time <= (openOffers.get(key) || recordAt(key)?.value?.time || 0)) return;
    openOffers.set(key, other.time);
    offer(other);
  });
}

/** @param {string} id Of a book, whose annotations stay. */
export function forgetPositions(id) {
  const records = recordsOf("positions").filter(({ value }) => value.book?.id === id);
  saveRecords(records.map(({ key }) => newRecord(key, null)));
}

/** @param {number} progress */
export function progressLabel(progress) {
  // Rounded down, so that only the end is 100%.
  return (Math.floor(progress * 100 + 1e-6) / 100).toLocaleString(siteLanguage, { style: "percent" });
}
