// What reading a book in the site takes, besides the book's own files.

import { selectAll, selectLinks, selectOne } from "../site.js/11-elements.js";
import { loadScript } from "../site.js/13-loading.js";
import { assetAddresses } from "../site.js/71-installation.js";

/**
 * @param {string} address
 * @param {AbortSignal} signal
 */
export async function fetchFromHost(address, signal) {
  // The service worker leaves such a request alone, so it fails when the host is away.
  const response = await fetch(address, { signal, cache: "no-store" });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response;
}

/**
 * @param {string} address
 * @param {AbortSignal} signal
 */
async function fetchPage(address, signal) {
  return new DOMParser().parseFromString(await (await fetchFromHost(address, signal)).text(), "text/html");
}

/**
 * An EPUB's or a CBZ's pages and resources, and the theme's files for its two kinds of page.
 * @param {string} entry
 * @param {AbortSignal} signal
 */
async function publicationAddresses(entry, signal) {
  /** @type {string[]} */
  const files = await loadScript(new URL("files.js", entry).href, () => Object(window).hbsiteFiles);
  const pages = await Promise.all([entry, new URL("1.html", entry).href].map((page) => fetchPage(page, signal)));
  return [...files.map((file) => new URL(file, entry).href), ...pages.flatMap((page) => assetAddresses(page, entry))];
}

/**
 * The PDF viewer, and all of pdf.js: which fonts a page needs is not known until it is drawn.
 * @param {string} entry
 * @param {AbortSignal} signal
 */
async function viewerAddresses(entry, signal) {
  const page = await fetchPage(entry, signal);
  const list = new URL(`${selectOne("[data-library]", page)?.dataset.library}files.json`, entry).href;
  /** @type {string[]} */
  const files = await (await fetchFromHost(list, signal)).json();
  return [entry, list, ...files.map((file) => new URL(file, list).href), ...assetAddresses(page, entry)];
}

/**
 * The links into the site's readers.
 * @param {HTMLElement} article
 */
export function readerLinks(article) {
  return selectLinks('a[data-reads="epub"], a[data-viewer]', article);
}

/**
 * @param {HTMLElement} article
 * @param {AbortSignal} signal
 * @returns {Promise<string[]>}
 */
export async function readerAddresses(article, signal) {
  const lists = readerLinks(article).map(({ href, dataset }) =>
    (dataset.viewer ? viewerAddresses : publicationAddresses)(href, signal)
  );
  return [...new Set((await Promise.all(lists)).flat())];
}

/** What shows the visitor's progress on this page, which they may begin to make only when offline. */
export function continueAddresses() {
  const paths = selectAll("[data-continue]").flatMap(({ dataset }) => dataset.continue?.split(" ") || []);
  return paths.map((path) => new URL(path, location.href).href);
}
