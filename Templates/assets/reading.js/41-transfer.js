import { readStored, watchStored } from "../head.js/10-storage.js";
import { translate } from "../site.js/10-translation.js";
import {
  buildButton, buildElement, buildFileChooser, downloadText, selectOne, siteAddress,
} from "../site.js/11-elements.js";
import { reportFailure, showNotice } from "../site.js/12-notices.js";
import { loadRecords } from "../site.js/17-store.js";
import { isHosted } from "../site.js/22-availability.js";
import { setAnnotationsAtRisk } from "./21-annotations.js";
import {
  deviceSettings, mergeVisitorState, parseVisitorState, portableRecords, visitorStateText,
} from "./30-visitor-state.js";

/** Room for more than 100,000 highlights. */
const largestStateFile = 128e6;

async function exportState() {
  const isWhole = await loadRecords("", "z");
  const state = { settings: deviceSettings(), records: await portableRecords() };
  downloadText("reading-data.json", "application/json", visitorStateText(state));
  setAnnotationsAtRisk(false);
  if (!isWhole) showNotice(translate("state_partial"));
}

/**
 * @param {File} file
 * @returns {Promise<string>} What to tell the visitor.
 */
async function importState(file) {
  const parsed = await parseVisitorState(file.size > largestStateFile ? "" : await file.text());
  if ("refusal" in parsed) return translate(parsed.refusal, { name: file.name });
  const { state, damaged } = parsed;
  if (!(await mergeVisitorState(state))) return translate("state_not_saved");
  /** @type {(kind: string, nameOf: (value: any) => unknown) => number} */
  const count = (kind, nameOf) => {
    const values = state.records.flatMap(({ key, value }) => (key.startsWith(`${kind}/`) && value) || []);
    return new Set(values.map(nameOf).filter(Boolean)).size;
  };
  const report = translate("state_imported", {
    favourites: count("starred", ({ book, isStarred }) => isStarred && book?.id),
    positions: count("positions", ({ book, file }) => `${book?.id} ${file}`),
    annotations: count("annotations", ({ id }) => id),
  });
  return damaged ? `${report} ${translate("state_skipped", { count: damaged })}` : report;
}

/** Whether the browser may clear the visitor's records, and no store of their own has them. */
export function mayBeCleared() {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  return isHosted && !isInstalled && readStored("persistent") === false && !readStored("sync");
}

/** Shows only while the visitor's records are on this device alone, and that is a risk or a surprise. */
export function buildStorageAdvice() {
  const advice = buildElement("p", { class: "count storage-advice" });
  const update = () => {
    const isFailing = readStored("sync") && Object(readStored("synced")).problem && navigator.onLine;
    const [text, label] = isFailing ? ["sync_trouble", "sync_title"] : ["state_advice", "state_advice_link"];
    const link = buildElement("a", { href: siteAddress("sync.html") }, translate(label));
    advice.hidden = !isFailing && !mayBeCleared();
    advice.replaceChildren(...(advice.hidden ? [] : [`${translate(text)} `, link]));
  };
  for (const name of ["persistent", "sync", "synced"]) watchStored(name, update);
  return advice;
}

/** @param {ReadingSource} source */
export function buildHandOverLink({ book, file }) {
  const href = siteAddress(`sync.html?${new URLSearchParams({ book: book.id, file })}`);
  return buildElement("a", { class: "button", href }, translate("state_hand_over"));
}

/**
 * Export and import of everything that the visitor has stored.
 * @param {...HTMLElement} others Further controls.
 */
export function buildTransferControls(...others) {
  const use = (/** @type {File} */ file) => importState(file).then(showNotice, reportFailure("state_unreadable"));
  return buildElement(
    "div",
    { class: "hb-transfer" },
    ...others,
    buildElement("p", {}, translate("state_explanation")),
    buildButton("button", translate("state_export"), exportState),
    ...buildFileChooser(translate("state_import"), ".json,application/json", use)
  );
}

selectOne('[data-page="favourites"] > main, #transfer')?.append(buildTransferControls());
