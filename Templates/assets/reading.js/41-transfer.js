import { writeStored } from "../head.js/10-storage.js";
import { translate } from "../site.js/10-translation.js";
import { buildButton, buildElement, buildFileChooser, downloadText, selectOne } from "../site.js/11-elements.js";
import { reportFailure, showNotice } from "../site.js/12-notices.js";
import { checkRememberedBooks } from "../site.js/72-current-books.js";
import { setAnnotationsAtRisk } from "./21-annotations.js";
import { mergedVisitorState, parseVisitorState, visitorState, visitorStateText } from "./30-visitor-state.js";

/** Several times what a browser lets a site store. */
const largestStateFile = 32e6;

function exportState() {
  downloadText("reading-data.json", "application/json", visitorStateText(visitorState()));
  setAnnotationsAtRisk(false);
}

/**
 * @param {File} file
 * @returns {Promise<string>} What to tell the visitor.
 */
async function importState(file) {
  const parsed = parseVisitorState(file.size > largestStateFile ? "" : await file.text());
  if ("refusal" in parsed) return translate(parsed.refusal, { name: file.name });
  const { state, damaged } = parsed;
  const merged = Object.entries(mergedVisitorState(visitorState(), state));
  const saved = merged.map(([name, value]) => value === null || writeStored(name, value));
  checkRememberedBooks();
  if (saved.includes(false)) return translate("state_not_saved");
  const report = translate("state_imported", {
    favourites: state.starred.length,
    positions: state.positions.length,
    annotations: state.annotations.filter((entry) => !("isDeleted" in entry)).length,
  });
  return damaged ? `${report} ${translate("state_skipped", { count: damaged })}` : report;
}

/** Export and import of everything that the visitor has stored. */
export function buildTransferControls() {
  const use = (/** @type {File} */ file) => importState(file).then(showNotice, reportFailure("state_unreadable"));
  return buildElement(
    "div",
    { class: "hb-transfer" },
    buildElement("p", {}, translate("state_explanation")),
    buildButton("button", translate("state_export"), exportState),
    ...buildFileChooser(translate("state_import"), ".json,application/json", use)
  );
}

selectOne('[data-page="favourites"] > main')?.append(buildTransferControls());
