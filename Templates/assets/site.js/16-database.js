import { storagePrefix } from "../head.js/10-storage.js";
import { supersedes } from "./15-records.js";

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(`${storagePrefix}records`, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("records", { keyPath: "key" });
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest | void} work
 */
async function transact(mode, work) {
  try {
    const transaction = (await (connection = connection || openDatabase())).transaction("records", mode);
    const request = work(transaction.objectStore("records"));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request && request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    // Safari drops the connection of a page that has been in the background.
    connection = null;
    throw error;
  }
}

/**
 * @param {string} first
 * @param {string} last Keys that begin with it are included.
 * @returns {Promise<VisitorRecord[]>}
 */
export function readDatabase(first, last) {
  return transact("readonly", (store) => store.getAll(IDBKeyRange.bound(first, `${last}\uffff`)));
}

/** @param {VisitorRecord[]} records Each is merged, since another tab may have written a later one. */
export function writeDatabase(records) {
  return transact("readwrite", (store) => {
    for (const record of records) {
      const request = store.get(record.key);
      request.onsuccess = () => supersedes(record, request.result) && store.put(record);
    }
  });
}
