// All that a visitor has of books is one set of records. Any two sets merge key by key, and the
// result is the same in whatever order, and however often, they meet. docs/contributing/formats.md lists the keys.

/**
 * @param {string} kind
 * @param {...string} names The first is a book's id.
 */
export function recordKey(kind, ...names) {
  return [kind, ...names.map((name) => name.replace(/[%/]/g, encodeURIComponent))].join("/");
}

/**
 * @param {any} record
 * @returns {record is VisitorRecord}
 */
export function isRecord(record) {
  const { key, time, device, deleted } = Object(record);
  const isTime = typeof time === "number" && time >= 0 && time < 1e15;
  return isTime && typeof key === "string" && typeof device === "string" && typeof deleted === "boolean";
}

/**
 * The merge. A deletion wins a tie, so it can remove one version of a record and spare any later one.
 * @param {VisitorRecord} record
 * @param {VisitorRecord | undefined} other Under the same key.
 */
export function supersedes(record, other) {
  if (!other) return true;
  if (record.time !== other.time) return record.time > other.time;
  if (record.deleted !== other.deleted) return record.deleted;
  return JSON.stringify([record.device, record.value]) > JSON.stringify([other.device, other.value]);
}

/**
 * @param {Map<string, VisitorRecord>} set
 * @param {VisitorRecord[]} records
 * @returns {VisitorRecord[]} Those that were news to the set.
 */
export function mergeInto(set, records) {
  return records.filter((record) => supersedes(record, set.get(record.key)) && set.set(record.key, record));
}

/**
 * Deletes this version of a record.
 * @param {VisitorRecord} record
 * @returns {VisitorRecord}
 */
export function tombstone(record) {
  return { ...record, value: null, deleted: true };
}

/**
 * Whether a record goes to other devices. The rest only spare this one some work.
 * @param {VisitorRecord} record
 */
export function isPortable({ key }) {
  return !/^(summaries|offered)\//.test(key);
}
