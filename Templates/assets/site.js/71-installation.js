// Makes a hosted site installable and starts root/service-worker.js, which reads the caches named here.

import { siteRoot, storagePrefix } from "../head.js/10-storage.js";
import { isInPane } from "../head.js/20-appearance.js";
import { buildElement, selectAll, selectLinks, siteAddress } from "./11-elements.js";
import { isHosted, isOffline } from "./22-availability.js";

const siteBundleAddress = /** @type {HTMLScriptElement} */ (document.currentScript).src;
/** The hidden frame in which another page syncs. */
export const isSyncFrame = location.hash === "#behind";
export const canWorkOffline = isHosted && "serviceWorker" in navigator && "caches" in window;

/**
 * The styles and scripts of a page.
 * @param {Document} [page]
 * @param {string} [base]
 */
export function assetAddresses(page = document, base = location.href) {
  return selectAll('link[rel="stylesheet"], script[src]', page)
    .map((element) => new URL(element.getAttribute("href") || element.getAttribute("src") || "", base).href)
    .filter((address) => address.startsWith(siteAddress("assets/")));
}

/** The page's own images that the browser has loaded. */
function imageAddresses() {
  const addresses = Array.from(document.images, (image) => image.currentSrc);
  const icons = selectLinks('link[rel="icon"]').map(({ href }) => href);
  return [...addresses, ...icons].filter((address) => address.startsWith(siteRoot.href));
}

/**
 * @param {Cache} cache
 * @param {string[]} addresses
 */
function saveFresh(cache, addresses) {
  return cache.addAll([...new Set(addresses)].map((address) => new Request(address, { cache: "no-cache" })));
}

/** Saves the offline page anew when this bundle, and so its name, has changed. */
async function saveOfflinePage() {
  const cache = await caches.open(`${storagePrefix}shell`);
  if (await cache.match(siteBundleAddress)) return;
  const address = siteAddress("offline.html");
  const html = await (await fetch(address, { cache: "no-cache" })).text();
  const assets = assetAddresses(new DOMParser().parseFromString(html, "text/html"), address);
  const files = [address, ...assets];
  await saveFresh(cache, files);
  await dropAllExcept(cache, files);
}

/**
 * @param {Cache} cache
 * @param {string[]} addresses
 */
export async function dropAllExcept(cache, addresses) {
  const wanted = new Set(addresses);
  await Promise.all((await cache.keys()).filter(({ url }) => !wanted.has(url)).map((stale) => cache.delete(stale)));
}

async function startServiceWorker() {
  const wasWatched = Boolean(navigator.serviceWorker.controller);
  await navigator.serviceWorker.register(siteAddress("service-worker.js"));
  await saveOfflinePage();
  if (wasWatched) return;
  // The first page arrived before there was a worker to save it.
  const visited = await caches.open(`${storagePrefix}visited`);
  await saveFresh(visited, [location.origin + location.pathname, ...assetAddresses(), ...imageAddresses()]);
}

export function setUpInstallation() {
  if (!isHosted || isInPane || isSyncFrame || document.body.dataset.page === "404") return;
  // Not in the markup: a page on disk may not fetch a manifest, and logs an error for trying.
  // A browser sends no password for a manifest unless it is told to, even to the page's own host.
  const href = siteAddress("manifest.webmanifest");
  document.head.append(buildElement("link", { rel: "manifest", href, crossorigin: "use-credentials" }));
  if (canWorkOffline && !isOffline()) addEventListener("load", () => startServiceWorker().catch(console.warn));
}
