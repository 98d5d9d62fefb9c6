import { loadIndexFile } from "../site.js/13-loading.js";

const indexVersion = 3;

let manifestFile = "index.js";

/**
 * Runs `work` against one build of the index. Files are named by what they hold, so a deploy can
 * only make one go missing; the work then starts again with a manifest that no cache has seen.
 * @template Result
 * @param {(manifest: Manifest) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export async function withIndex(work) {
  const attempt = async () => {
    const manifest = await loadIndexFile(manifestFile);
    if (manifest.version !== indexVersion) throw new Error("The search index has another version");
    return work(manifest);
  };
  try {
    return await attempt();
  } catch (error) {
    await renewIndex();
    return attempt();
  }
}

/** Turns to the index that the host has now. */
export async function renewIndex() {
  const fresh = `index.js?${Date.now()}`;
  await loadIndexFile(fresh);
  manifestFile = fresh;
}

/**
 * Reads numbers as the index writes them. They may be too large for the bitwise operators.
 * @param {string} encoded
 */
export function numbersIn(encoded) {
  const numbers = [];
  for (let index = 0, number = 0, scale = 1; index < encoded.length; index++) {
    const code = encoded.charCodeAt(index);
    if (code >= 0x5d) {
      number += (code - 0x5d) * scale;
      scale *= 32;
    } else {
      numbers.push(number + (code - 0x23) * scale);
      number = 0;
      scale = 1;
    }
  }
  return numbers;
}

/**
 * @param {Manifest} manifest
 * @returns {Promise<Browsing>}
 */
export function loadBrowsing(manifest) {
  return loadIndexFile(`${manifest.browsing}.js`);
}
