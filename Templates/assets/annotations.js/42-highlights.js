import { watchStored } from "../head.js/10-storage.js";
import { annotationsOf, newAnnotation, saveAnnotation } from "../reading.js/21-annotations.js";
import { buildElement } from "../site.js/11-elements.js";
import { findQuote, quoteOf } from "./11-quotes.js";
import { editAnnotation } from "./40-editor.js";
import { highlightersByElement } from "./41-selection-toolbar.js";

/**
 * Shows the highlights of one chapter or page, and lets the visitor make and edit them.
 * @param {ReadingSource} source
 * @param {import("./12-text-map.js").TextMap} map
 * @param {object} part
 * @param {(locator: ReadingLocator, progress: number) => boolean} part.owns Whether a place is in this part.
 * @param {(progression: number) => ReadingPlace} part.placeAt
 * @returns {() => void} Stops it.
 */
export function enableHighlighting(source, map, { owns, placeAt }) {
  /** @type {Map<string, HTMLElement[]>} By annotation. */
  const painted = new Map();
  const highlights = () =>
    annotationsOf(source).filter(({ kind, locator, progress }) => kind === "highlight" && owns(locator, progress));

  /** @param {Annotation} annotation */
  function paint({ id, locator: { text, progression = 0 } }) {
    const span = text && findQuote(map.folded, text, progression);
    return span ? map.wrap(span, buildElement("mark", { class: "hb-highlight", "data-annotation": id })) : [];
  }

  function update() {
    const current = new Map(highlights().map((annotation) => [annotation.id, annotation]));
    for (const [id, marks] of painted) {
      if (current.has(id)) continue;
      for (const mark of marks) mark.replaceWith(...mark.childNodes);
      painted.delete(id);
    }
    for (const [id, annotation] of current) {
      const marks = painted.get(id) || paint(annotation);
      painted.set(id, marks);
      for (const mark of marks) {
        mark.dataset.colour = annotation.colour;
        mark.classList.toggle("hb-noted", Boolean(annotation.note));
      }
    }
  }

  /** @param {MouseEvent} event */
  function editClicked(event) {
    if (!(event.target instanceof HTMLElement) || event.target.closest("a[href]") || String(getSelection())) return;
    const { annotation: id } = event.target.dataset;
    const annotation = id && highlights().find((other) => other.id === id);
    if (!annotation) return;
    event.preventDefault();
    editAnnotation(annotation);
  }

  highlightersByElement.set(map.root, (range, colour) => {
    const from = map.offsetOf(range.startContainer, range.startOffset);
    const selected = map.text.slice(from, map.offsetOf(range.endContainer, range.endOffset));
    if (!selected.trim()) return null;
    const start = from + selected.search(/\S/);
    const place = placeAt(start / map.text.length);
    const text = quoteOf(map.folded, { start, end: start + selected.trim().length });
    const locator = { ...place.locator, progression: start / map.text.length, text };
    const annotation = newAnnotation("highlight", source, { ...place, locator }, colour);
    saveAnnotation(annotation);
    return annotation;
  });

  const listening = new AbortController();
  map.root.addEventListener("click", editClicked, { signal: listening.signal });
  watchStored("annotations", update, listening.signal);
  return () => {
    listening.abort();
    highlightersByElement.delete(map.root);
  };
}
