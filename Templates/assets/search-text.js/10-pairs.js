// Reads what Sources/Search/Phrases/PairIndex writes.

import { loadIndexFile } from "../site.js/13-loading.js";
import { termHash } from "../search.js/10-terms.js";
import { numbersIn } from "../search.js/24-manifest.js";

const keyBits = 17;

/** @param {string[]} pair */
function hashOfPair(pair) {
  const [first, second] = pair.map(termHash);
  const mixed = Math.imul(first, 0x9e3779b1) ^ second;
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0;
}

/**
 * Twice the number of each page that has the pair, plus one if it runs on into the next page.
 * @param {TextSegment} segment
 * @param {string[]} pair
 */
async function positionsOf({ name, count, pairShards }, pair) {
  const key = Math.floor((hashOfPair(pair) * pairShards) / 2 ** (32 - keyBits));
  const gaps = numbersIn(await loadIndexFile(`${name}-p${Math.floor(key / 2 ** keyBits)}.js`));
  /** @type {Set<number>} */
  const positions = new Set();
  let position = -1 - (key % 2 ** keyBits) * count * 2;
  for (const gap of gaps) {
    position += gap + 1;
    if (position >= count * 2) break;
    if (position >= 0) positions.add(position);
  }
  return positions;
}

/**
 * The pages on which a phrase may begin, each with the last page that it may reach.
 * @param {TextSegment} segment
 * @param {Phrase} phrase
 * @returns {Promise<Map<number, number>>}
 */
export async function pagesWithPairs(segment, phrase) {
  const pairs = phrase.slice(1).map((token, index) => [phrase[index], token]);
  // The longest pair is likely the rarest, and a segment without it need load no other.
  const longest = pairs.reduce((best, pair) => (pair.join().length > best.join().length ? pair : best));
  if (!(await positionsOf(segment, longest)).size) return new Map();

  const [first, ...rest] = await Promise.all(pairs.map((pair) => positionsOf(segment, pair)));
  const pages = new Map();
  for (const start of first) {
    let reached = [start];
    for (const positions of rest) {
      const next = reached.flatMap((position) => [0, 1].map((step) => position + (position & 1) + step));
      reached = [...new Set(next)].filter((position) => positions.has(position));
      if (!reached.length) break;
    }
    // Positions rise, so a page keeps the furthest reach.
    if (reached.length) pages.set(start >> 1, (Math.max(...reached) + 1) >> 1);
  }
  return pages;
}
