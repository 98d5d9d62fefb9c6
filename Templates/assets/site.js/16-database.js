import { storagePrefix } from "../head.js/10-storage.js";
import { supersedes } from "./15-records.js";

/** @type {Promise<IDBDatabase> | null} */
let connection = null;
/** @type {Set<IDBTransaction>} Those that have not ended. */
const transactions = new Set();
let isAway = false;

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

const sharedConnection = () => (connection = connection || openDatabase());

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest | void} work
 * @returns {Promise<any>}
 */
async function transact(mode, work, mayRetry = true) {
  try {
    const database = !isAway && (await sharedConnection());
    if (!database || isAway) throw new Error("The page has been left");
    const transaction = database.transaction("records", mode);
    transactions.add(transaction);
    return await new Promise((resolve, reject) => {
      const request = work(transaction.objectStore("records"));
      transaction.oncomplete = () => resolve(request && request.result);
      transaction.onabort = () => reject(transaction.error);
    }).finally(() => transactions.delete(transaction));
  } catch (error) {
    // Safari drops the connection of a page that has been in the background.
    connection = null;
    if (mayRetry) return transact(mode, work, false);
    throw error;
  }
}

// Safari freezes a page for Back with its transactions open, and those of the next page would wait
// for ever. A change that is cut off here is still in the journal.
addEventListener("pagehide", () => {
  isAway = true;
  for (const transaction of transactions) {
    try {
      transaction.abort();
    } catch (error) {
      // It was already being committed, which needs no more of this page.
    }
  }
});
addEventListener("pageshow", () => (isAway = false));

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
