// A book's annotations as a note for Content/notes/.

import { progressLabel } from "../reading.js/20-positions.js";
import { translate } from "../site.js/10-translation.js";

/** @param {ReadingPlace} place */
export function placeLabel({ locator, progress }) {
  if (locator.page) return translate("search_page", { number: locator.page });
  return locator.section || locator.title || progressLabel(progress);
}

/**
 * Each line that has text, escaped so that CommonMark shows it as it is.
 * @param {string} text
 */
function literalLines(text) {
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  return lines.filter(Boolean).map((line) =>
    line.replace(/[\\`*_[\]<>&#|~]|^[-+=]/g, "\\$&").replace(/^(\d+)([.)])/, "$1\\$2")
  );
}

/** @param {Annotation} annotation */
function blocksOf({ kind, locator, note }) {
  const quoted = literalLines(locator.text?.highlight || "");
  const lead =
    kind === "bookmark"
      ? `*${translate("bookmark")}*${quoted.length ? `: ${quoted.join(" ")}…` : ""}`
      : quoted.map((line) => `> ${line}`).join("\n>\n");
  return [lead, ...literalLines(note)];
}

/**
 * @param {BookReference} book
 * @param {Annotation[]} annotations In reading order.
 */
export function annotationsMarkdown(book, annotations) {
  const labels = annotations.map(placeLabel);
  const blocks = annotations.flatMap((annotation, index) => [
    ...(labels[index] === labels[index - 1] ? [] : [`## ${literalLines(labels[index]).join(" ")}`]),
    ...blocksOf(annotation),
  ]);
  // A JSON string is also one in YAML, where a bare `1984` or `no` would not be.
  return `---\nbook: ${JSON.stringify(book.id)}\n---\n\n${blocks.join("\n\n")}\n`;
}
