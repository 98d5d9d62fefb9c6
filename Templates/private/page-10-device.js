// Unlocking and locking this device.

import { accessKeyring, lockChannel, storagePrefixOf } from "./10-keyring.js";
import { Problem } from "./20-primitives.js";
import { fetchFromHost, fetchGrants, openKeyring } from "./30-grants.js";

/** A host shows its 404 page at any depth, so the site's root is the nearest folder that has the keys. */
export async function findRoot() {
  const stated = document.documentElement.dataset.root;
  if (stated) return new URL(stated, location.href);
  for (let folder = new URL(".", location.href); ; folder = new URL("..", folder)) {
    const response = await fetchFromHost(new URL("unlock.json", folder).href, { cache: "no-store" });
    if (response.ok && !response.headers.get("Content-Type")?.startsWith("text/html")) return folder;
    if (folder.pathname === "/") throw new Problem("updating");
  }
}

/**
 * Chromium asks the former worker once to end as soon as it is idle. A request that restarts it just then leaves
 * the new one waiting for up to five minutes. The new one can have it asked once more.
 * @param {ServiceWorker} worker
 * @param {() => void} onBlocked Is called if that does not help, because another tab keeps the former one busy.
 */
function urgeActivation(worker, onBlocked) {
  setTimeout(() => worker.state === "installed" && worker.postMessage("skipWaiting"), 1000);
  setTimeout(() => worker.state === "installed" && onBlocked(), 4000);
}

/**
 * Resolves once the host's present worker is the active one. That of a site which was public cannot decrypt.
 * @param {URL} root
 * @param {() => void} onBlocked
 */
export async function startWorker(root, onBlocked) {
  const registration = await navigator.serviceWorker.register(new URL("service-worker.js", root).href);
  if (!registration.installing) await registration.update();
  const newest = registration.installing || registration.waiting || registration.active;
  while (newest && newest.state !== "activated") {
    if (newest.state === "redundant") throw new Problem("updating");
    if (newest.state === "installed") urgeActivation(newest, onBlocked);
    await new Promise((resolve) => newest.addEventListener("statechange", resolve, { once: true }));
  }
}

/**
 * A worker outlives its site. Resolves to whether it had to go, because the host now has a public site
 * or something else at this address.
 * @param {URL} root
 */
export async function retireWorker(root) {
  const { status } = await fetchFromHost(new URL("unlock.json", root).href, { cache: "no-store" });
  if (status < 400 || status >= 500) return false;
  const page = await fetchFromHost(new URL("unlock.html", root).href, { cache: "no-store" });
  return !page.ok && Boolean(await (await navigator.serviceWorker.getRegistration())?.unregister());
}

/**
 * @param {URL} root
 * @param {string} [name] One cache, and not all.
 */
async function removeCaches(root, name = "") {
  const names = (await caches.keys()).filter((cache) => cache.startsWith(storagePrefixOf(root) + name));
  await Promise.all(names.map((cache) => caches.delete(cache)));
}

/**
 * @param {URL} root
 * @param {string} passphrase
 * @param {() => void} onBlocked
 */
export async function unlockDevice(root, passphrase, onBlocked) {
  const keyring = await openKeyring(await fetchGrants(root), passphrase);
  await startWorker(root, onBlocked);
  await accessKeyring(root, () => keyring);
  // They may be of another edition.
  await removeCaches(root, "visited");
  // This tells a clear page that was loaded past the worker that it has an encrypted twin.
  localStorage.setItem(`${storagePrefixOf(root)}unlocked`, "true");
}

/**
 * The site's scripts store the facts for the cards of a visitor's books, and fetch them again when they are missing.
 * @param {URL} root
 * @returns {Promise<unknown>}
 */
function removeSummaries(root) {
  const journalKey = `${storagePrefixOf(root)}journal`;
  /** @type {{key: string}[]} */
  const journal = JSON.parse(localStorage.getItem(journalKey) || "[]");
  localStorage.setItem(journalKey, JSON.stringify(journal.filter(({ key }) => !key.startsWith("summaries/"))));
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`${storagePrefixOf(root)}records`);
    // There is no database yet, and an empty one would be in the way of those scripts.
    opening.onupgradeneeded = () => resolve(opening.transaction?.abort());
    opening.onerror = (event) => {
      event.preventDefault();
      reject(opening.error);
    };
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("records", "readwrite");
      transaction.objectStore("records").delete(IDBKeyRange.bound("summaries/", "summaries/\uffff"));
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/**
 * Removes the keys and all that was decrypted. The visitor's own notes and places stay.
 * @param {URL} root
 */
export async function lockDevice(root) {
  await accessKeyring(root, () => null);
  await removeCaches(root);
  // Other tabs reload now: any sooner, they would find a kept copy, and any later, they could store more.
  lockChannel(root).postMessage(null);
  for (const name of ["unlocked", "kept", "checked"]) localStorage.removeItem(storagePrefixOf(root) + name);
  await removeSummaries(root);
}
