// The records that this page has loaded, and their way to the database and to other tabs.
//
// A page may close before the database has a change, so the change first goes to a journal in local
// storage, which is written at once. Other tabs hear of it there. While the database refuses records,
// or Firefox keeps one for each file on disk, they stay in the journal.

import {
  announceChange, isStorageShared, readStored, storagePrefix, storageReadiness, watchStored, writeStored,
} from "../head.js/10-storage.js";
import { loadBundle } from "./13-loading.js";
import { isPortable, isRecord, mergeInto, recordKey, supersedes, tombstone } from "./15-records.js";
import { readDatabase, writeDatabase } from "./16-database.js";

/** @type {Map<string, VisitorRecord>} */
const loadedRecords = new Map();
/** @type {Map<string, VisitorRecord[]>} By kind. */
const listedRecords = new Map();
/** @type {Map<string, () => Promise<unknown>>} Each loads a range of keys again. */
const reloadings = new Map();

let latestTime = 0;

/** Not `randomUUID`, which a site on plain HTTP lacks. */
export function randomName() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("-");
}

/** Names this browser. */
export function deviceName() {
  if (!readStored("device")) writeStored("device", randomName());
  return String(readStored("device"));
}

/** @param {string} key A deleted record is given too. */
export function recordAt(key) {
  return loadedRecords.get(key);
}

/**
 * The records of a kind that are not deleted, newest first. It is the same array until one changes.
 * @param {string} kind
 */
export function recordsOf(kind) {
  const isListed = (/** @type {VisitorRecord} */ { key, value }) => value && key.startsWith(`${kind}/`);
  const listed = listedRecords.get(kind) || allRecords().filter(isListed).sort((a, b) => b.time - a.time);
  listedRecords.set(kind, listed);
  return listed;
}

/**
 * Those whose keys go on from these parts, deleted or not.
 * @param {Parameters<typeof recordKey>} parts
 */
export function recordsUnder(...parts) {
  const prefix = `${recordKey(...parts)}/`;
  return allRecords().filter(({ key }) => key.startsWith(prefix));
}

export function allRecords() {
  return [...loadedRecords.values()];
}

/**
 * Takes records into this page, and tells those who watch their kinds.
 * @param {VisitorRecord[]} records
 */
function acceptRecords(records, isTyping = false) {
  const news = mergeInto(loadedRecords, records);
  const kinds = new Set(news.map(({ key }) => key.split("/")[0]));
  for (const kind of kinds) listedRecords.delete(kind);
  if (!isTyping) kinds.forEach(announceChange);
  return news;
}

/** @returns {VisitorRecord[]} */
function journal(stored = readStored("journal")) {
  return Array.isArray(stored) ? stored.filter(isRecord) : [];
}

/**
 * Hands the database these records and all that the journal holds.
 * @param {VisitorRecord[]} records
 * @param {boolean} isJournalled Whether the records go to the journal first, and not only after a failure.
 * @returns {Promise<boolean>} Whether they will outlast the page.
 */
async function persist(records, isJournalled) {
  await storageReadiness;
  const withJournal = () => {
    const set = new Map();
    mergeInto(set, [...journal(), ...records]);
    return set;
  };
  if (records.some(isPortable)) writeStored("changed", randomName());
  const written = withJournal();
  if (isJournalled) writeStored("journal", [...written.values()]);
  const isStored = !isStorageShared && (await writeDatabase([...written.values()]).then(() => true, console.warn));
  if (!isStored) return writeStored("journal", [...withJournal().values()]);
  writeStored("journal", journal().filter((record) => supersedes(record, written.get(record.key))));
  return true;
}

/**
 * A change that is later than what it replaces, even if that came from a device whose clock is ahead.
 * @param {string} key
 * @param {object | null} value Null deletes it.
 * @returns {VisitorRecord}
 */
export function newRecord(key, value) {
  latestTime = Math.max(Date.now(), latestTime + 1);
  const time = Math.max(latestTime, (recordAt(key)?.time || 0) + 1);
  const record = { key, value, time, device: deviceName(), deleted: false };
  return value ? record : tombstone(record);
}

/**
 * Stores what the visitor has just done.
 * @param {VisitorRecord[]} records
 * @param {boolean} isTyping Then the caller announces the change later, since watchers go through every highlight.
 * @returns {Promise<boolean>} Whether they will outlast the page.
 */
export function saveRecords(records, isTyping = false) {
  acceptRecords(records, isTyping);
  return persist(records, true);
}

/**
 * Stores what has come from elsewhere, which may be more than the journal holds.
 * @param {VisitorRecord[]} records
 * @returns {Promise<boolean>} Whether they will outlast the page.
 */
export async function mergeRecords(records) {
  acceptRecords(records);
  const isSaved = await persist(records, false);
  writeStored("merged", randomName());
  return isSaved;
}

/**
 * Loads a range of keys, and keeps it up to date.
 * @param {string} first
 * @param {string} [last] Keys that begin with it are included.
 * @returns {Promise<boolean>} False if the database cannot be read.
 */
export async function loadRecords(first, last = first) {
  const load = async () => acceptRecords(isStorageShared ? [] : await readDatabase(first, last));
  reloadings.set(`${first} ${last}`, load);
  return Boolean(await load().catch(console.warn));
}

async function openStore() {
  await storageReadiness;
  const unsaved = journal();
  acceptRecords(unsaved);
  // Annotations sort first. They may be many, so a page loads only those that it shows.
  await loadRecords("b", "z");
  if (unsaved.length && !isStorageShared) persist([], false);
  if (["starred", "unstarred", "opened", "positions", "annotations"].some(readStored)) {
    await loadBundle("migration").then(({ migrateStorage }) => migrateStorage(), console.warn);
  }
}

let lastMerge = readStored("merged");
const reload = () => reloadings.forEach((load) => load().catch(console.warn));
watchStored("merged", () => lastMerge !== (lastMerge = readStored("merged")) && reload());
// A page that Back restores from memory has missed what others wrote.
addEventListener("pageshow", ({ persisted }) => persisted && acceptRecords(journal()) && reload());
addEventListener("storage", ({ key, newValue }) => {
  if (key === `${storagePrefix}journal` && newValue) acceptRecords(journal(JSON.parse(newValue)));
});

/** Resolves once the page has all records but annotations. */
export const storeReadiness = openStore();
