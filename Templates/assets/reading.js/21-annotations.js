// Each page that writes a note has a record of its own for it, a version, and deletes only the versions
// that the visitor had before them. What two tabs or devices wrote apart is therefore all kept.

import { announceChange } from "../head.js/10-storage.js";
import { translate } from "../site.js/10-translation.js";
import { showNotice } from "../site.js/12-notices.js";
import { recordKey, tombstone } from "../site.js/15-records.js";
import { randomName, recordAt, recordsOf, recordsUnder, saveRecords } from "../site.js/17-store.js";
import { bookRecord } from "../site.js/20-remembered-books.js";
import { storedLists } from "../site.js/85-hooks.js";
import { highlightColours, validAnnotation, validValueOf } from "./10-validation.js";
import { askToPersist } from "./20-positions.js";

const writerName = randomName();

/**
 * One annotation from its versions: their notes, each once, and the colour that was chosen last.
 * @param {Annotation[]} versions
 * @returns {Annotation}
 */
function joinedVersions(versions) {
  const [latest] = versions;
  const chosen = recordAt(recordKey("annotations", latest.book.id, latest.id))?.value?.colour;
  const colour = highlightColours.includes(chosen) ? chosen : latest.colour;
  if (versions.length === 1) return colour === latest.colour ? latest : { ...latest, colour };
  const notes = [...new Set(versions.map(({ note }) => note))].sort();
  const distinct = notes.filter((note) => !notes.some((other) => other !== note && other.startsWith(note)));
  return { ...latest, colour, note: distinct.join("\n\n") };
}

/** @type {{records?: VisitorRecord[], removed?: VisitorRecord[], annotations: Annotation[]}} */
let joined = { annotations: [] };

/** Those of the books that this page has loaded, in reading order. */
export function storedAnnotations() {
  const [records, removed] = ["annotations", "removed"].map(recordsOf);
  if (joined.records === records && joined.removed === removed) return joined.annotations;
  const removals = new Map(removed.map(({ value, time }) => [value.id, time]));
  /** @type {Map<string, Annotation[]>} */
  const versions = new Map();
  for (const record of records) {
    const version = validValueOf(record, validAnnotation);
    if (!version || version.time < (removals.get(version.id) || 0)) continue;
    const key = record.key.slice(0, record.key.lastIndexOf("/"));
    versions.set(key, [...(versions.get(key) || []), version]);
  }
  const annotations = Array.from(versions.values(), joinedVersions).sort(
    (a, b) => a.progress - b.progress || (a.locator.progression || 0) - (b.locator.progression || 0)
  );
  joined = { records, removed, annotations };
  return annotations;
}

storedLists.annotations = storedAnnotations;

/**
 * @param {ReadingSource} source
 * @returns {Annotation[]} In reading order.
 */
export function annotationsOf(source) {
  return storedAnnotations().filter(({ book, file }) => book.id === source.book.id && file === source.file);
}

/**
 * @param {Annotation["kind"]} kind
 * @param {ReadingSource} source
 * @param {ReadingPlace} place
 * @returns {Annotation}
 */
export function newAnnotation(kind, { book, file }, place, colour = highlightColours[0]) {
  return { id: randomName(), kind, colour, note: "", book, file, ...place, time: Date.now() };
}

/** @param {VisitorRecord[]} records */
async function storeAnnotationRecords(records, isTyping = false) {
  askToPersist().catch(console.warn);
  const wasAtRisk = isAtRisk;
  setAnnotationsAtRisk(!(await saveRecords(records, isTyping)));
  if (isAtRisk) showNotice(translate("annotation_not_saved"));
  if (isAtRisk !== wasAtRisk) announceChange("annotations");
}

/**
 * This page's version, and the record by which a page that loads no annotations knows of their book.
 * @param {Annotation} annotation
 */
function versionRecords({ id, kind, colour, note, book, file, locator, progress, url }) {
  const fields = { id, kind, colour, note, file, locator, progress, url };
  const version = bookRecord("annotations", book, fields, id, writerName);
  return recordAt(recordKey("books", book.id))?.value ? [version] : [version, bookRecord("books", book, {})];
}

/**
 * Deletes the versions whose notes are part of what the visitor saw.
 * @param {Annotation} shown
 */
function replacedVersions({ id, book, note }) {
  const versions = recordsUnder("annotations", book.id, id);
  return versions.filter(({ value }) => value && note.includes(value.note)).map(tombstone);
}

/** @param {Annotation} annotation A new one. */
export function saveAnnotation(annotation) {
  return storeAnnotationRecords(versionRecords(annotation));
}

/**
 * @param {Annotation} shown As the visitor saw it before the change.
 * @param {{note: string} | {colour: string}} change
 */
export function changeAnnotation(shown, change) {
  if ("colour" in change) return storeAnnotationRecords([bookRecord("annotations", shown.book, change, shown.id)]);
  return storeAnnotationRecords([...replacedVersions(shown), ...versionRecords({ ...shown, ...change })], true);
}

/** @param {Annotation} shown It stays if another tab or device has added to its note meanwhile. */
export function deleteAnnotation(shown) {
  return storeAnnotationRecords(replacedVersions(shown));
}

let isAtRisk = false;

/** @param {BeforeUnloadEvent} event */
function askBeforeLeaving(event) {
  event.preventDefault();
}

/** @param {boolean} value Whether some annotations are neither stored nor exported. */
export function setAnnotationsAtRisk(value) {
  isAtRisk = value;
  // Only while it is needed, since such a listener can keep a page out of the cache that Back uses.
  if (value) addEventListener("beforeunload", askBeforeLeaving);
  else removeEventListener("beforeunload", askBeforeLeaving);
}

export function areAnnotationsAtRisk() {
  return isAtRisk;
}
