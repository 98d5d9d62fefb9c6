import { readStored, writeStored } from "../head.js/10-storage.js";
import { translate } from "../site.js/10-translation.js";
import { showNotice } from "../site.js/12-notices.js";
import { highlightColours, validAnnotation, validItems } from "./10-validation.js";
import { sourceKey } from "./20-positions.js";

/** Those of all books, and the traces of deleted ones. */
export function storedAnnotations() {
  return validItems(readStored("annotations"), validAnnotation);
}

/**
 * @param {ReadingSource} source
 * @returns {Annotation[]} In reading order.
 */
export function annotationsOf(source) {
  return storedAnnotations()
    .flatMap((entry) => ("isDeleted" in entry || sourceKey(entry) !== sourceKey(source) ? [] : [entry]))
    .sort((a, b) => a.progress - b.progress || (a.locator.progression || 0) - (b.locator.progression || 0));
}

/**
 * @param {Annotation["kind"]} kind
 * @param {ReadingSource} source
 * @param {ReadingPlace} place
 * @returns {Annotation}
 */
export function newAnnotation(kind, { book, file }, place, colour = highlightColours[0]) {
  // Not `randomUUID`, which a site on plain HTTP lacks.
  const id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("-");
  return { id, kind, colour, note: "", book, file, ...place, time: Date.now() };
}

/**
 * Adds an annotation, or replaces the one with its id.
 * @param {Annotation | DeletedAnnotation} entry
 */
export function saveAnnotation(entry) {
  const stored = storedAnnotations();
  // Later than what it replaces, even if that came from a device whose clock is ahead.
  const time = Math.max(Date.now(), (stored.find(({ id }) => id === entry.id)?.time || 0) + 1);
  const others = stored.filter(({ id }) => id !== entry.id);
  setAnnotationsAtRisk(!writeStored("annotations", [...others, { ...entry, time }]));
  if (isAtRisk) showNotice(translate("annotation_not_saved"));
}

/** @param {Annotation} annotation */
export function deleteAnnotation({ id, time }) {
  saveAnnotation({ id, time, isDeleted: true });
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
