// Finds and decrypts an edition's files.

import { Problem, fromBase64, hmac } from "./20-primitives.js";
import { decryptWhole, headerSize, recordOpener, recordOverhead } from "./21-content-coding.js";
import { fetchFromHost } from "./30-grants.js";

export const decrypter = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
export const root = new URL(decrypter.registration.scope);

const partSize = 1 << 22;
const textSize = 1 << 16;
const recordSize = textSize + recordOverhead;

/** Once something has failed, the browser's cache may hold the cause. */
let distrustedUntil = 0;

/** @param {number} seconds */
export function distrustCache(seconds) {
  distrustedUntil = Math.max(distrustedUntil, Date.now() + 1000 * seconds);
  lastWholePart = null;
}

/**
 * @param {Uint8Array} key
 * @param {string} path
 * @param {RequestCache} cache
 * @param {HeadersInit} [headers]
 */
async function fetchCoded(key, path, cache, headers) {
  const bytes = (await hmac(key, `name\0${path}\0`)).subarray(0, 16);
  const name = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const address = `${root}encrypted/${name.slice(0, 2)}/${name.slice(2)}.bin`;
  const response = await fetchFromHost(address, { cache: Date.now() < distrustedUntil ? "reload" : cache, headers });
  if (response.status === 416) throw new Problem("damaged");
  if (!response.ok) throw new Problem(response.status < 500 ? "missing" : "updating");
  return response;
}

/**
 * @param {Uint8Array} key An edition's.
 * @param {string} path
 * @param {RequestCache} cache
 * @returns {Promise<DecryptedFile>}
 */
export async function openFile(key, path, cache) {
  const coded = new Uint8Array(await (await fetchCoded(key, path, cache)).arrayBuffer());
  const text = await decryptWhole(await hmac(key, `key\0${path}\0`), coded);
  const lineEnd = text.indexOf(0x0a);
  const header = JSON.parse(new TextDecoder().decode(text.subarray(0, lineEnd)));
  return { ...header, content: text.subarray(lineEnd + 1, lineEnd + 1 + header.size) };
}

/**
 * From a host that ignores ranges, where a PDF's viewer would otherwise fetch it again and again.
 * @type {{key: string, coded: Promise<ArrayBuffer>} | null}
 */
let lastWholePart = null;

/**
 * @param {string} key
 * @param {Promise<ArrayBuffer>} coded
 */
function rememberWholePart(key, coded) {
  lastWholePart = { key, coded };
  coded.catch(() => (lastWholePart = null));
  return coded;
}

/**
 * @param {string} key A part's, in Base 64.
 * @param {number} start
 * @param {number} end It may lie past the end.
 */
async function fetchFromPart(key, start, end) {
  let whole = lastWholePart?.key === key ? lastWholePart.coded : null;
  if (!whole) {
    const response = await fetchCoded(fromBase64(key), "", "default", { Range: `bytes=${start}-${end - 1}` });
    if (response.status === 206) return new Uint8Array(await response.arrayBuffer());
    whole = rememberWholePart(key, response.arrayBuffer());
  }
  return new Uint8Array(await whole).subarray(start, end);
}

/**
 * The parts that have been read lately, whose headers need not be fetched again.
 * @type {Map<string, Awaited<ReturnType<typeof recordOpener>>>}
 */
const openers = new Map();

/**
 * Some records of one part, in one request, or in two if its header is not yet known.
 * @param {string} key
 * @param {number} first
 * @param {number} count
 */
async function readRecords(key, first, count) {
  const start = headerSize + first * recordSize;
  const [coded, header] = await Promise.all([
    fetchFromPart(key, first ? start : 0, start + count * recordSize),
    first && !openers.has(key) ? fetchFromPart(key, 0, headerSize) : null,
  ]);
  const known = openers.get(key);
  const open = known || (await recordOpener(await hmac(fromBase64(key), "key\0\0"), header || coded));
  const records = first ? coded : coded.subarray(headerSize);
  const opened = await Promise.all(
    Array.from({ length: count }, (_, index) =>
      open(first + index, records.subarray(index * recordSize, (index + 1) * recordSize))
    )
  );
  // Only now, since a damaged header opens no record.
  openers.set(key, open);
  return opened.map(({ text }) => text);
}

/**
 * The bytes from `start` to `end` of a file that is in parts. Requests begin small, so that a seek is
 * quick, and grow, so that a download is.
 * @param {string[]} parts
 * @param {number} start
 * @param {number} end
 */
export async function* readParts(parts, start, end) {
  for (let [offset, most] = [start, 4]; offset < end; most *= 2) {
    const part = Math.floor(offset / partSize);
    const first = Math.floor((offset % partSize) / textSize);
    const needed = Math.ceil(Math.min(end - part * partSize, partSize) / textSize) - first;
    for (const text of await readRecords(parts[part], first, Math.min(most, needed))) {
      const piece = text.subarray(offset % textSize).subarray(0, end - offset);
      if (!piece.length) throw new Problem("damaged");
      offset += piece.length;
      yield piece;
    }
  }
}
