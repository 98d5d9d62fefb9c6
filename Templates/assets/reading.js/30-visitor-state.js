// The text that carries a visitor's records to another device. docs/contributing/formats.md has its format.

import { readStored, writeStored } from "../head.js/10-storage.js";
import { loadBundle } from "../site.js/13-loading.js";
import { isPortable, isRecord, supersedes } from "../site.js/15-records.js";
import { allRecords, loadRecords, mergeRecords, recordAt, storeReadiness } from "../site.js/17-store.js";
import { checkRememberedBooks } from "../site.js/72-current-books.js";
import { validAnnotation, validBook, validItems, validPosition, validPreferences } from "./10-validation.js";
import { storedPreferences } from "./22-preferences.js";

const stateFormat = "hbsite-visitor-state";
const stateVersion = 2;

/** @param {any} value */
const validEntry = (value) => (value?.isDeleted === true ? value : validAnnotation(value));
/** @type {Record<string, (value: unknown) => unknown>} The lists of version 1. */
const listChecks = {
  starred: validBook, unstarred: validBook, opened: validBook, positions: validPosition, annotations: validEntry,
};

/** @returns {Promise<VisitorRecord[]>} All that go to another device. */
export async function portableRecords() {
  await Promise.all([storeReadiness, loadRecords("", "z")]);
  return allRecords().filter(isPortable);
}

/** @param {Partial<VisitorState>} state */
export function visitorStateText(state) {
  return `${JSON.stringify({ format: stateFormat, version: stateVersion, ...state })}\n`;
}

/** @returns {VisitorState["settings"]} */
export function deviceSettings() {
  return { preferences: storedPreferences(), theme: readStored("theme"), view: readStored("view") };
}

/**
 * @param {string} text
 * @returns {Promise<{state: VisitorState, damaged: number} | {refusal: string}>} A refusal is the key of its message.
 */
export async function parseVisitorState(text) {
  /** @type {Record<string, any>} */
  let file;
  try {
    file = Object(JSON.parse(text));
  } catch (error) {
    return { refusal: text.includes(stateFormat) ? "state_damaged" : "state_unknown" };
  }
  if (file.format !== stateFormat) return { refusal: "state_unknown" };
  if (file.version > stateVersion) return { refusal: "state_newer" };
  if (file.version === stateVersion && Array.isArray(file.records)) {
    // Values are checked where they are read, so those of a later release pass through whole.
    const records = file.records.filter(isRecord).filter(isPortable);
    return { state: { records, settings: Object(file.settings) }, damaged: file.records.length - records.length };
  }
  const names = Object.keys(listChecks);
  const hasLists = file.version === 1 && names.every((name) => Array.isArray(file[name] ?? []));
  if (!hasLists) return { refusal: "state_damaged" };
  const valid = (/** @type {string} */ name) => validItems(file[name], listChecks[name]);
  const records = (await loadBundle("migration")).recordsFromLists(valid, false);
  const damaged = names.reduce((sum, name) => sum + (file[name] ?? []).length - valid(name).length, 0);
  return { state: { records, settings: file }, damaged };
}

/**
 * @param {VisitorState} state
 * @returns {Promise<boolean>} Whether it will outlast the page.
 */
export async function mergeVisitorState({ records, settings }) {
  await portableRecords();
  const news = records.filter((record) => supersedes(record, recordAt(record.key)));
  const isSaved = !news.length || (await mergeRecords(news));
  if (news.length) checkRememberedBooks();
  const preferences = { ...validPreferences(settings.preferences), ...storedPreferences() };
  if (settings.preferences) writeStored("preferences", preferences);
  for (const name of /** @type {const} */ (["theme", "view"])) {
    if (typeof settings[name] === "string" && !readStored(name)) writeStored(name, settings[name]);
  }
  return isSaved;
}
