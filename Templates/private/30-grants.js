// From a passphrase to its key pair, and from that to the key of an edition, through unlock.json.

import { Problem, fromBase64, joinBytes } from "./20-primitives.js";
import { decryptWhole } from "./21-content-coding.js";
import { openSealed } from "./22-hpke.js";

/** In the service worker, `fetch` is about to be replaced. */
export const fetchFromHost = fetch.bind(globalThis);

/**
 * @param {URL} root
 * @returns {Promise<Grants>}
 */
export async function fetchGrants(root) {
  const response = await fetchFromHost(new URL("unlock.json", root).href, { cache: "no-store" });
  if (!response.ok) throw new Problem("updating");
  const file = await response.json().catch(() => null);
  if (file?.version > 1) throw new Problem("updating");
  if (!Array.isArray(file?.grants)) throw new Problem("damaged");
  return file;
}

/**
 * @param {Grants} file
 * @param {Omit<Keyring, "editionKey">} holder
 * @returns {Promise<Keyring>} With no edition's key if the passphrase has been removed.
 */
export async function renewKeyring({ grants }, holder) {
  const grant = grants.find(({ wrapped_key }) => wrapped_key === holder.wrappedKey);
  try {
    const sealed = grant && fromBase64(grant.edition_key);
    return { ...holder, editionKey: sealed ? await openSealed(holder.keyPair, sealed, "hbsite edition key 1") : null };
  } catch (error) {
    throw new Problem("damaged");
  }
}

/**
 * @param {Grants} file
 * @param {string} passphrase Only its letters count, in either case.
 */
export async function openKeyring(file, passphrase) {
  const letters = joinBytes(passphrase.normalize("NFKC").toLowerCase().replace(/[^a-z]/g, ""));
  if (!letters.length) throw new Problem("wrong");
  const stretching = { name: "PBKDF2", hash: "SHA-256", salt: fromBase64(file.salt), iterations: 600000 };
  const material = await crypto.subtle.importKey("raw", letters, "PBKDF2", false, ["deriveBits"]);
  const key = new Uint8Array(await crypto.subtle.deriveBits(stretching, material, 256));
  for (const { wrapped_key: wrappedKey } of file.grants) {
    // All but one are others'.
    const keyPair = await decryptWhole(key, fromBase64(wrappedKey)).catch(() => null);
    if (keyPair) return renewKeyring(file, { wrappedKey, keyPair });
  }
  throw new Problem("wrong");
}
