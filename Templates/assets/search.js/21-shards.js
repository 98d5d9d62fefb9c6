// Finds terms in what Sources/Search/Lexicon/ShardList writes.

import { loadIndexFile } from "../site.js/13-loading.js";

/** A prefix is followed through this many shards, which bounds what one keystroke can cost. */
const mostShards = 8;

/**
 * Moves the characters that UTF-16 sorts last to where UTF-8 has them.
 * @param {string} term
 */
function inByteOrder(term) {
  return term.replace(/[\ue000-\uffff]/g, "\ud7ff$&");
}

/**
 * Loads the files of a list that may hold `text`, or the first few of them.
 * @param {ShardList} list
 * @param {string} text
 * @param {boolean} isPrefix
 * @param {number} most
 */
async function loadRange({ guideWords, names }, text, isPrefix, most) {
  const key = inByteOrder(text);
  let end = 0;
  for (let high = guideWords.length; end < high; ) {
    const middle = (end + high) >> 1;
    if (inByteOrder(guideWords[middle]) <= key) end = middle + 1;
    else high = middle;
  }
  const start = Math.max(end - 1, 0);
  while (isPrefix && end < guideWords.length && guideWords[end].startsWith(text)) end++;
  const wanted = names.split(" ", Math.min(end, start + most)).slice(start);
  const files = await Promise.all(wanted.map((name) => loadIndexFile(`${name}.js`)));
  return { files, isPartial: end - start > most };
}

/**
 * The entry for `text`, or those for all terms that begin with it.
 * @param {ShardList} list
 * @param {string} text
 * @returns {Promise<Lookup>}
 */
export async function lookUp(list, text, isPrefix = false, most = mostShards) {
  if (list.isPaged) {
    const { files } = await loadRange(list, text, isPrefix, most);
    list = { guideWords: files.flatMap((page) => page.guideWords), names: files.map((page) => page.names).join(" ") };
  }
  /** @type {{files: string[][], isPartial: boolean}} */
  const { files: shards, isPartial } = await loadRange(list, text, isPrefix, most);
  const entries = shards
    .flatMap((shard) => shard.filter((entry) => entry.startsWith(text)))
    .map((entry) => {
      const space = entry.lastIndexOf(" ");
      return { term: entry.slice(0, space), postings: entry.slice(space + 1) };
    })
    .filter(({ term }) => isPrefix || term === text);
  return { entries, isPartial };
}
