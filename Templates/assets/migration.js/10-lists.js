// Turns the lists of earlier releases, from local storage or an exported file, into records.

import { readStored, writeStored } from "../head.js/10-storage.js";
import { bundles } from "../site.js/13-loading.js";
import { isRecord, recordKey } from "../site.js/15-records.js";
import { deviceName, mergeRecords } from "../site.js/17-store.js";

const listNames = ["starred", "unstarred", "opened", "positions", "annotations"];

/**
 * The same lists give the same records on every device, so nothing is doubled where both meet.
 * @param {(name: string) => unknown} read
 * @param {boolean} isOwn Whether this device made the lists.
 * @returns {VisitorRecord[]}
 */
export function recordsFromLists(read, isOwn) {
  /** @type {(name: string) => any[]} */
  const list = (name) => [read(name)].flat().filter((entry) => entry instanceof Object);
  /** @type {(parts: [string, ...string[]], value: object, time: number, device?: string) => VisitorRecord} */
  const record = ([kind, ...names], value, time, device = "") =>
    ({ key: recordKey(kind, ...names.map(String)), value, time, device, deleted: false });

  /** @type {(name: string, kind: string, fields: object) => VisitorRecord[]} */
  const listedBooks = (name, kind, fields) =>
    list(name).flatMap((summary, index) => {
      const { id, url, title, isProvisional } = summary;
      // These lists had an order but no times. Any dated change is later, and so is this device's list.
      const time = Number(isOwn) + 1 / (index + 2);
      const facts = isOwn && !isProvisional ? [record(["summaries", id], summary, time)] : [];
      return [record([kind, id], { book: { id, url, title }, ...fields }, time), ...facts];
    });

  const device = isOwn ? deviceName() : "file";
  const positions = list("positions").flatMap(({ time, ...value }) => {
    const { book, file, progress } = value;
    const finish = progress === 1 ? [record(["status", book?.id], { book, status: "read" }, time)] : [];
    return [record(["positions", book?.id, file, device], value, time, device), ...finish];
  });

  const annotations = list("annotations").flatMap(({ time, ...value }) => {
    // A deleted annotation did not say whose it was.
    if (value.isDeleted) return record(["removed", "", value.id], { id: value.id }, time);
    const { book, id } = value;
    return [record(["annotations", book?.id, id, "0"], value, time), record(["books", book?.id], { book }, 0)];
  });

  return [
    ...listedBooks("starred", "starred", { isStarred: true }),
    ...listedBooks("unstarred", "starred", { isStarred: false }),
    ...listedBooks("opened", "opened", {}),
    ...positions,
    ...annotations,
  ].filter(isRecord);
}

/** The lists go only once the records are safe. A page of an earlier release may write them again. */
export async function migrateStorage() {
  if (!(await mergeRecords(recordsFromLists(readStored, true)))) return;
  for (const name of listNames) writeStored(name, null);
}

bundles.migration = { recordsFromLists, migrateStorage };
