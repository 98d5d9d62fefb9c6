import { announceChange, watchStored } from "../head.js/10-storage.js";
import { highlightColours } from "../reading.js/10-validation.js";
import { annotationsOf, changeAnnotation, deleteAnnotation } from "../reading.js/21-annotations.js";
import { translate } from "../site.js/10-translation.js";
import { buildButton, buildElement } from "../site.js/11-elements.js";
import { buildChoices, buildPanel, showPanel } from "./30-panels.js";

/** @param {Annotation} annotation */
export function buildQuotation({ kind, colour, locator }) {
  const attributes = { class: "hb-quotation", dir: "auto", "data-colour": kind === "highlight" ? colour : "" };
  const words = locator.text?.highlight;
  return buildElement("span", attributes, kind === "highlight" ? words || "" : words ? `${words}…` : translate(kind));
}

/**
 * Opens an annotation's note and colour. Each change is saved at once, so closing loses nothing.
 * @param {Annotation} annotation
 * @param {boolean} isWriting Whether to begin in the note, which on a phone raises the keyboard.
 */
export function editAnnotation(annotation, isWriting = false) {
  const edited = { ...annotation };
  /** @param {{note: string} | {colour: string}} change */
  const save = (change) => {
    changeAnnotation(edited, change);
    Object.assign(edited, change);
  };

  const label = translate("annotation_note");
  const note = buildElement("textarea", { rows: 4, dir: "auto", "aria-label": label, placeholder: label }, edited.note);
  note.addEventListener("input", () => save({ note: note.value }));

  /** @type {[string, string][]} */
  const choices = highlightColours.map((colour) => [colour, translate(`highlight_${colour}`)]);
  const colours = buildChoices(translate("highlight_colour"), choices, edited.colour, (colour) => save({ colour }));
  colours.classList.add("hb-colours");
  colours.hidden = edited.kind !== "highlight";

  const remove = buildButton("button", translate("annotation_delete"), () => {
    deleteAnnotation(edited);
    panel.close();
  });
  const done = buildButton("button primary", translate("annotation_done"), () => panel.close());
  const actions = buildElement("div", { class: "hb-actions" }, remove, done);
  const panel = buildPanel(translate(edited.kind), "sheet", buildQuotation(edited), colours, note, actions);
  panel.classList.add("hb-editor");
  // Another tab or device may change the note while it is open.
  const watching = new AbortController();
  const showStoredNote = () => {
    const stored = annotationsOf(edited).find(({ id }) => id === edited.id);
    if (stored && stored.note !== edited.note) note.value = edited.note = stored.note;
  };
  watchStored("annotations", showStoredNote, watching.signal);
  panel.addEventListener("close", () => {
    watching.abort();
    panel.remove();
    announceChange("annotations");
  });
  showPanel(panel);
  if (isWriting) note.focus();
}
