// What keeps a device unlocked. Three scripts are made from this folder: `page-` for the unlock page, `worker-` for
// the service worker, and `site-` for each decrypted page. They share the modules whose names begin with a number.
// docs/contributing/encryption.md describes the format.

/** @param {URL} root */
export function storagePrefixOf(root) {
  return `hbsite:v1:${root.pathname}:`;
}

/**
 * Replaces the keyring with what `change` makes of it, in one step. Null is a locked device.
 * @param {URL} root
 * @param {(keyring: Keyring | null) => Keyring | null} [change]
 * @returns {Promise<Keyring | null>}
 */
export function accessKeyring(root, change) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`${storagePrefixOf(root)}unlock`, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("keys");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("keys", change ? "readwrite" : "readonly");
      const store = transaction.objectStore("keys");
      const reading = store.get("keyring");
      /** @type {Keyring | null} */
      let keyring = null;
      reading.onsuccess = () => {
        keyring = reading.result || null;
        if (change) store.put((keyring = change(keyring)), "keyring");
      };
      transaction.oncomplete = () => resolve(keyring);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/**
 * Tells the site's open pages that the device has been locked.
 * @param {URL} root
 */
export function lockChannel(root) {
  return new BroadcastChannel(`${storagePrefixOf(root)}lock`);
}
