// Fills my-notes.html: every highlight, note and bookmark, book by book, and a search through them.

import { annotationsMarkdown, placeLabel } from "../annotations.js/20-markdown.js";
import { buildQuotation, editAnnotation } from "../annotations.js/40-editor.js";
import { watchStored } from "../head.js/10-storage.js";
import { storedAnnotations } from "../reading.js/21-annotations.js";
import { portableRecords } from "../reading.js/30-visitor-state.js";
import { buildStorageAdvice } from "../reading.js/41-transfer.js";
import { translate } from "../site.js/10-translation.js";
import { buildButton, buildElement, downloadText, selectAll, siteAddress } from "../site.js/11-elements.js";
import { storedSummary } from "../site.js/20-remembered-books.js";

const entriesAtOnce = 100;

/** @param {string} text */
function plainLetters(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").toLowerCase();
}

/** @type {WeakMap<Annotation, string>} */
const searchedTexts = new WeakMap();

/**
 * @param {Annotation} annotation
 * @param {string[]} words
 */
function hasWords(annotation, words) {
  const { book, locator, note } = annotation;
  const parts = () => [book.title, ...storedSummary(book).authors, locator.title, locator.text?.highlight, note];
  const text = searchedTexts.get(annotation) ?? plainLetters(parts().join("\n"));
  searchedTexts.set(annotation, text);
  return words.every((word) => text.includes(word));
}

/**
 * Book by book, the one written in last first.
 * @param {Annotation[]} annotations
 */
function groupedAnnotations(annotations) {
  /** @type {Map<string, {time: number, members: Annotation[]}>} */
  const groups = new Map();
  for (const annotation of annotations) {
    const group = groups.get(annotation.book.id) || { time: 0, members: [] };
    group.members.push(annotation);
    groups.set(annotation.book.id, Object.assign(group, { time: Math.max(group.time, annotation.time) }));
  }
  return [...groups.values()].sort((a, b) => b.time - a.time).map(({ members }) => members);
}

/** @param {Annotation} annotation */
function buildNoteEntry(annotation) {
  const { id, url, locator, note, kind } = annotation;
  const page = locator.chapter ? url.replace(/[^/]*$/, `${locator.chapter}.html`) : url;
  const fragment = `#annotation=${encodeURIComponent(id)}`;
  const href = siteAddress(url.startsWith("read/") ? page.split("#")[0] + fragment : url);
  const link = buildElement("a", { class: "hb-entry", href });
  link.append(buildElement("small", { dir: "auto" }, placeLabel(annotation)), buildQuotation(annotation));
  if (note) link.append(buildElement("span", { class: "hb-note", dir: "auto" }, note));
  const edit = buildButton("more", translate("annotation_edit"), () => editAnnotation(annotation));
  edit.dataset.annotation = id;
  return buildElement("li", { "data-kind": kind }, link, edit);
}

/** @param {Annotation[]} annotations Of one book. */
function buildBookNotes(annotations) {
  const [{ book }] = annotations;
  const { title, url } = storedSummary(book);
  const save = buildButton("more", translate("export_markdown"), () => {
    const all = storedAnnotations().filter((other) => other.book.id === book.id);
    downloadText(`${book.id}.md`, "text/markdown", annotationsMarkdown(book, all));
  });
  const heading = buildElement("h2", { dir: "auto" }, buildElement("a", { href: siteAddress(url) }, title));
  const list = buildElement("ol", { class: "hb-annotations" }, ...annotations.map(buildNoteEntry));
  return buildElement("section", {}, buildElement("header", {}, heading, save), list);
}

/** @param {HTMLElement} container */
async function setUpNotes(container) {
  const [field, status, more] = ["#notes-search", "#notes-status", "#notes-more"].map((id) => selectAll(id)[0]);
  let limit = entriesAtOnce;
  const update = () => {
    const words = plainLetters(/** @type {HTMLInputElement} */ (field).value).match(/[^\s"“”]+/g) || [];
    const all = storedAnnotations();
    const found = words.length ? all.filter((annotation) => hasWords(annotation, words)) : all;
    const focused = /** @type {HTMLElement | null} */ (document.activeElement)?.dataset.annotation;
    let room = limit;
    const groups = groupedAnnotations(found).flatMap((members) => {
      const shown = members.slice(0, room);
      room -= shown.length;
      return shown.length ? [shown] : [];
    });
    container.replaceChildren(...groups.map(buildBookNotes));
    selectAll("[data-annotation]", container).find(({ dataset }) => dataset.annotation === focused)?.focus();
    more.hidden = found.length <= limit;
    const key = found.length ? "my_note_count" : all.length ? "search_nothing" : "no_annotations";
    status.textContent = translate(key, { count: found.length });
  };
  field.addEventListener("input", () => {
    limit = entriesAtOnce;
    update();
  });
  more.addEventListener("click", () => {
    limit *= 2;
    update();
  });
  status.after(buildStorageAdvice());
  await portableRecords();
  watchStored("annotations", update);
}

selectAll("#own-notes").forEach(setUpNotes);
