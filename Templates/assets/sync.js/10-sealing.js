// The file in a visitor's store: gzipped text under AES-GCM. docs/contributing/formats.md has its layout.

/** Why a sync failed. */
export class SyncProblem extends Error {
  /**
   * @param {string} reason The key of its message is `sync_` and this.
   * @param {{status?: number, wait?: number}} [details] `wait` is in milliseconds.
   */
  constructor(reason, details = {}) {
    super(reason);
    this.details = details;
  }
}

const signature = new TextEncoder().encode("hbsite-sync");
const sealVersion = 1;
const [keyNameLength, nonceLength] = [8, 12];
const headerLength = signature.length + 1 + keyNameLength + nonceLength;

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(text);
}

/** @param {string} encoded */
export function fromBase64(encoded) {
  const text = atob(encoded);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

export function newKey() {
  return toBase64(crypto.getRandomValues(new Uint8Array(32)));
}

/** @param {string} key */
async function cipherOf(key) {
  const bytes = fromBase64(key);
  return {
    key: await crypto.subtle.importKey("raw", bytes, "AES-GCM", false, ["encrypt", "decrypt"]),
    // Tells a file of other devices from a damaged one.
    name: new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, keyNameLength),
  };
}

/**
 * @param {BlobPart} content
 * @param {GenericTransformStream} stream
 */
function piped(content, stream) {
  return new Response(/** @type {ReadableStream} */ (new Blob([content]).stream()).pipeThrough(stream));
}

/**
 * @param {string} text
 * @param {string} secret
 */
export async function seal(text, secret) {
  const { key, name } = await cipherOf(secret);
  const iv = crypto.getRandomValues(new Uint8Array(nonceLength));
  const header = Uint8Array.of(...signature, sealVersion, ...name, ...iv);
  const packed = await piped(text, new globalThis.CompressionStream("gzip")).arrayBuffer();
  const body = await crypto.subtle.encrypt({ name: "AES-GCM", iv, additionalData: header }, key, packed);
  return new Uint8Array(await new Blob([header, body]).arrayBuffer());
}

/**
 * @param {Uint8Array} file
 * @param {string} secret
 * @throws {SyncProblem}
 */
export async function unseal(file, secret) {
  const { key, name } = await cipherOf(secret);
  const holds = (/** @type {Uint8Array} */ bytes, at = 0) => bytes.every((byte, index) => file[at + index] === byte);
  if (file.length < headerLength || !holds(signature)) throw new SyncProblem("damaged");
  if (file[signature.length] > sealVersion) throw new SyncProblem("newer");
  if (!holds(name, signature.length + 1)) throw new SyncProblem("other_key");
  const header = file.subarray(0, headerLength);
  const cipher = { name: "AES-GCM", iv: header.subarray(-nonceLength), additionalData: header };
  const packed = await crypto.subtle.decrypt(cipher, key, file.subarray(headerLength)).catch(() => {
    throw new SyncProblem("damaged");
  });
  return piped(packed, new globalThis.DecompressionStream("gzip")).text();
}

/** @param {Uint8Array} file Each writing gives it another stamp. */
export function stampOf(file) {
  return `${toBase64(file.subarray(0, headerLength))} ${file.length}`;
}
