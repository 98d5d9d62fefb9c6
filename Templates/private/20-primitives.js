// Bytes, and WebCrypto in the few forms that the format needs.

/** Something that a visitor is told in words. */
export class Problem extends Error {
  /** @param {ProblemName} name The key of those words. */
  constructor(name) {
    super(name);
    this.key = name;
  }
}

/** @param {...(string | ArrayLike<number>)} pieces */
export function joinBytes(...pieces) {
  const arrays = pieces.map((piece) => (typeof piece === "string" ? new TextEncoder().encode(piece) : piece));
  const joined = new Uint8Array(arrays.reduce((size, { length }) => size + length, 0));
  let offset = 0;
  for (const array of arrays) {
    joined.set(array, offset);
    offset += array.length;
  }
  return joined;
}

/** @param {string} text */
export function fromBase64(text) {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

/**
 * HMAC-SHA256.
 * @param {Uint8Array} key
 * @param {...(string | ArrayLike<number>)} pieces
 */
export async function hmac(key, ...pieces) {
  const imported = await crypto.subtle.importKey("raw", key, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  return new Uint8Array(await crypto.subtle.sign("HMAC", imported, joinBytes(...pieces)));
}

/**
 * HKDF's second step, for up to 32 bytes.
 * @param {Uint8Array} key
 * @param {string | Uint8Array} info
 * @param {number} length
 */
export async function expand(key, info, length) {
  return (await hmac(key, info, [1])).slice(0, length);
}

/**
 * AES-GCM.
 * @param {Uint8Array} key
 * @returns {Promise<(nonce: Uint8Array, sealed: Uint8Array, data?: Uint8Array) => Promise<Uint8Array>>}
 */
export async function opener(key) {
  const imported = await crypto.subtle.importKey("raw", key, "AES-GCM", false, ["decrypt"]);
  return async (iv, sealed, additionalData = new Uint8Array()) => {
    try {
      return new Uint8Array(await crypto.subtle.decrypt({ name: "AES-GCM", iv, additionalData }, imported, sealed));
    } catch (error) {
      throw new Problem("damaged");
    }
  };
}
