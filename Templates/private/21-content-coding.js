// RFC 8188's aes128gcm, as hbsite writes it: with no key id, and no padding of its own.

import { Problem, expand, hmac, joinBytes, opener } from "./20-primitives.js";

export const headerSize = 21;
export const recordOverhead = 17;

/**
 * @param {Uint8Array} key
 * @param {Uint8Array} header
 * @returns {Promise<(number: number, record: Uint8Array) => Promise<{text: Uint8Array, isLast: boolean}>>}
 */
export async function recordOpener(key, header) {
  if (header.length < headerSize) throw new Problem("damaged");
  const extracted = await hmac(header.subarray(0, 16), key);
  const open = await opener(await expand(extracted, "Content-Encoding: aes128gcm\0", 16));
  const firstNonce = await expand(extracted, "Content-Encoding: nonce\0", 12);
  return async (number, record) => {
    const nonce = new DataView(firstNonce.slice().buffer);
    nonce.setUint32(8, nonce.getUint32(8) ^ number);
    const text = await open(new Uint8Array(nonce.buffer), record);
    return { text: text.subarray(0, -1), isLast: text[text.length - 1] === 2 };
  };
}

/**
 * @param {Uint8Array} key
 * @param {Uint8Array} coded
 */
export async function decryptWhole(key, coded) {
  const open = await recordOpener(key, coded);
  const recordSize = new DataView(coded.buffer, coded.byteOffset).getUint32(16);
  /** @type {Uint8Array[]} */
  const texts = [];
  for (let start = headerSize; ; start += recordSize) {
    const { text, isLast } = await open(texts.length, coded.subarray(start, start + recordSize));
    texts.push(text);
    const isAtEnd = start + recordSize >= coded.length;
    if (isLast !== isAtEnd) throw new Problem("damaged");
    if (isLast) return joinBytes(...texts);
  }
}
