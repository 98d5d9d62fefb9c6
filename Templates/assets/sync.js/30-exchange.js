// One sync: the store's records are merged into this device's, and the result goes back if the store lacks any of it.

import { readStored, writeStored } from "../head.js/10-storage.js";
import {
  mergeVisitorState, parseVisitorState, portableRecords, visitorStateText,
} from "../reading.js/30-visitor-state.js";
import { supersedes } from "../site.js/15-records.js";
import { SyncProblem, seal, stampOf, unseal } from "./10-sealing.js";
import { storeOf } from "./20-stores.js";

const mostAttempts = 5;

/** @returns {SyncStatus} */
export function syncStatus() {
  return Object(readStored("synced"));
}

/**
 * @param {Uint8Array} file
 * @param {string} key
 */
async function recordsInFile(file, key) {
  const parsed = await parseVisitorState(await unseal(file, key));
  if ("refusal" in parsed) throw new SyncProblem(parsed.refusal === "state_newer" ? "newer" : "damaged");
  return parsed.state.records;
}

/**
 * @param {SyncSettings} settings
 * @param {SyncStatus} last
 * @param {boolean} mayReplace Whether a file that cannot be read is replaced. Only the visitor decides that.
 * @returns {Promise<SyncStatus>}
 */
export async function exchange(settings, last, mayReplace = false) {
  const store = storeOf(settings);
  for (let attempt = 0; attempt < mostAttempts; attempt++) {
    const file = await store.read();
    // Read before the records, so that a change in between is sent the next time.
    const sent = readStored("changed");
    if (file && stampOf(file.bytes) === last.stamp && sent === last.sent) return { stamp: last.stamp, sent };
    const reading = file ? recordsInFile(file.bytes, settings.key) : Promise.resolve([]);
    const records = await (mayReplace ? reading.catch(() => []) : reading);
    if (!(await mergeVisitorState({ records, settings: {} }))) throw new SyncProblem("no_room");
    const [own, stored] = [await portableRecords(), new Map(records.map((record) => [record.key, record]))];
    const isWhole = !mayReplace && !own.some((record) => supersedes(record, stored.get(record.key)));
    if (file && isWhole) return { stamp: stampOf(file.bytes), sent };
    const sealed = await seal(visitorStateText({ records: own }), settings.key);
    if (await store.write(sealed, file?.version || "")) return { stamp: stampOf(sealed), sent };
  }
  throw new SyncProblem("busy");
}

/**
 * Syncs, and stores how it went.
 * @param {SyncSettings} settings
 */
export async function syncNow(settings, mayReplace = false) {
  const last = syncStatus();
  const tried = Date.now();
  // A store that has asked for a pause may ban a client that goes on.
  if (tried < (last.notBefore || 0)) return;
  try {
    writeStored("synced", { ...(await exchange(settings, last, mayReplace)), tried, time: Date.now() });
  } catch (error) {
    console.warn(error);
    const { message: problem, details } = error instanceof SyncProblem ? error : new SyncProblem("failed");
    const notBefore = details.wait && Date.now() + details.wait;
    writeStored("synced", { time: last.time, tried, problem, status: details.status, notBefore });
  }
}
