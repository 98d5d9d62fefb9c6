import { watchStored } from "../head.js/10-storage.js";
import { annotationsOf, areAnnotationsAtRisk } from "../reading.js/21-annotations.js";
import { buildHandOverLink, buildStorageAdvice, buildTransferControls } from "../reading.js/41-transfer.js";
import { translate } from "../site.js/10-translation.js";
import { buildButton, buildElement, downloadText, siteAddress } from "../site.js/11-elements.js";
import { isHosted } from "../site.js/22-availability.js";
import { annotationsMarkdown, placeLabel } from "./20-markdown.js";
import { buildIconButton, buildPanel, showPanel } from "./30-panels.js";
import { buildQuotation, editAnnotation } from "./40-editor.js";

/**
 * @param {Annotation} annotation
 * @param {() => void} open
 */
function buildEntry(annotation, open) {
  const link = buildButton("hb-entry", "", open);
  link.append(buildElement("small", { dir: "auto" }, placeLabel(annotation)), buildQuotation(annotation));
  if (annotation.note) link.append(buildElement("span", { class: "hb-note", dir: "auto" }, annotation.note));
  const edit = buildIconButton("edit", translate("annotation_edit"), () => editAnnotation(annotation));
  return buildElement("li", { "data-kind": annotation.kind }, link, edit);
}

/**
 * The button that opens the list of a file's bookmarks, highlights and notes.
 * @param {ReadingSource} source
 * @param {(annotation: Annotation) => void} goTo
 */
export function buildAnnotationsButton(source, goTo) {
  const warning = buildElement("p", { class: "hb-warning" }, translate("annotation_not_saved"));
  const empty = buildElement("p", { class: "hb-empty" }, translate("no_annotations"));
  const list = buildElement("ol", { class: "hb-annotations" });
  const markdown = buildButton("button", translate("export_markdown"), () =>
    downloadText(`${source.book.id}.md`, "text/markdown", annotationsMarkdown(source.book, annotationsOf(source)))
  );
  const allNotes = buildElement("a", { class: "button", href: siteAddress("my-notes.html") }, translate("my_notes"));
  const links = isHosted ? [buildHandOverLink(source), allNotes] : [allNotes];
  const transfer = buildTransferControls(...links, buildStorageAdvice());
  const panel = buildPanel(translate("annotations"), "end", warning, empty, list, markdown, transfer);

  function fill() {
    const annotations = annotationsOf(source);
    const entries = annotations.map((annotation) =>
      buildEntry(annotation, () => {
        panel.close();
        goTo(annotation);
      })
    );
    list.replaceChildren(...entries);
    list.hidden = markdown.hidden = !annotations.length;
    empty.hidden = !list.hidden;
    warning.hidden = !areAnnotationsAtRisk();
  }

  watchStored("annotations", () => panel.open && fill());
  return buildIconButton("annotations", translate("annotations"), () => {
    fill();
    showPanel(panel);
  });
}
