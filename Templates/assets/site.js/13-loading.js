// What a page loads later is classic scripts, because a page opened from disk may load nothing else.

import { buildElement, siteAddress } from "./11-elements.js";

/* global bundlePaths */

/** @type {Map<string, Promise<any>>} */
const loadings = new Map();

/**
 * Runs a script once. After a failure, the next call tries again.
 * @template Result
 * @param {string} address
 * @param {(script: HTMLScriptElement) => Result | undefined} take Gives what the script has left, if it ran.
 * @returns {Promise<Result>}
 */
export function loadScript(address, take) {
  const loading =
    loadings.get(address) ||
    new Promise((resolve, reject) => {
      const script = buildElement("script", { src: address });
      script.onload = script.onerror = () => {
        const result = take(script);
        if (result !== undefined) return resolve(result);
        loadings.delete(address);
        script.remove();
        reject(new Error(`Cannot load ${address}`));
      };
      document.head.append(script);
    });
  loadings.set(address, loading);
  return loading;
}

export const latePaths = bundlePaths;

/** @type {Partial<LateBundles>} Each bundle that loads when it is needed puts here what it offers. */
export const bundles = {};

/**
 * @template {keyof LateBundles} Name
 * @param {Name} name
 * @returns {Promise<LateBundles[Name]>}
 */
export async function loadBundle(name) {
  const take = () => /** @type {LateBundles[Name] | undefined} */ (bundles[name]);
  return take() || loadScript(siteAddress(bundlePaths[name]), take);
}

/** @type {WeakMap<object, any>} */
const deliveries = new WeakMap();
/** @param {unknown} content Each file of the search index calls this with its own. */
globalThis.hbsiteIndex = (content) => document.currentScript && deliveries.set(document.currentScript, content);

/** @type {Set<string>} */
export const loadedIndexFiles = new Set();

/** @param {string} file */
export function loadIndexFile(file) {
  return loadScript(siteAddress(`search/${file}`), (script) => {
    script.remove();
    if (deliveries.has(script)) loadedIndexFiles.add(file);
    return deliveries.get(script);
  });
}
