// A kept book answers from the device. For all else the host is asked first, so an online visitor never
// sees a stale page, and the caches answer only when it does not. This worker fills `visited`. Pages fill
// `shell` and `kept:ID`, and bring a kept book up to date as a whole, so that two editions never mix.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const cachePrefix = `hbsite:v1:${new URL(scope).pathname}:`;
const mostVisitedFiles = 1000;
/** Ends a kept file's address in its cache. A copy whose pages cannot update themselves lacks it. */
const keptMark = "?kept";

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(forgetOldestVisits)));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  // Saving a book must fail, and not copy an old copy, when the host is away.
  if (request.method === "GET" && request.url.startsWith(scope) && request.cache !== "no-store") {
    // The readers fetch chapters, fonts and the parts of a book as data.
    const isForReader = /^(files\/|read\/|assets\/pdfjs\.)/.test(request.url.slice(scope.length));
    if (request.destination || isForReader) event.respondWith(answer(event));
  }
});

/** @param {Request} request */
function isBookFile(request) {
  return request.url.startsWith(`${scope}files/`);
}

/**
 * Without query or fragment: `search.html?q=a` is the same file as `search.html?q=b`.
 * @param {Request} request
 */
function fileAddress(request) {
  return request.url.replace(/[?#].*/, "");
}

/**
 * A name with a hash in it changes with the contents.
 * @param {string} address
 */
function hasHash(address) {
  return /^(assets|covers|search)\/.*\b[0-9a-f]{10,}\b/.test(address.slice(scope.length));
}

/**
 * The name under which a page is kept. Hosts serve `index.html` as `./`, and some serve `1.html` as `1`.
 * @param {string} address
 */
function pageAddress(address) {
  const file = address.replace(/[?#].*/, "");
  return file.endsWith("/") ? `${file}index.html` : `${file.replace(/\.html$/, "")}.html`;
}

/**
 * The cache of the kept book that a page shows, or searches in.
 * @param {string} address
 */
async function keptCacheOfPage(address) {
  const page = pageAddress(address);
  if (page === `${scope}search.html`) return `${cachePrefix}kept:${new URL(address).searchParams.get("in")}`;
  if (!(await caches.match(page + keptMark))) return undefined;
  const names = (await caches.keys()).filter((name) => name.startsWith(`${cachePrefix}kept:`));
  const copies = await Promise.all(names.map((cacheName) => caches.match(page + keptMark, { cacheName })));
  return names.find((_, index) => copies[index]);
}

/**
 * What the whole site shares under a fixed name, such as the search index's manifest, is answered
 * from a kept book only for that book's pages.
 * @param {FetchEvent} event
 */
async function keptCopy({ request, clientId }) {
  const address = fileAddress(request);
  const isPage = request.mode === "navigate";
  if (hasHash(address) || /^(books|read|files)\//.test(address.slice(scope.length))) {
    return (await caches.match(address + keptMark)) || caches.match(pageAddress(address) + keptMark);
  }
  const asker = isPage ? request.url : (await worker.clients.get(clientId))?.url;
  const cacheName = asker && (await keptCacheOfPage(asker));
  // With a query, a script asks for a copy that no cache has seen.
  if (!cacheName || (!isPage && address !== request.url)) return undefined;
  return caches.match((isPage ? pageAddress(address) : address) + keptMark, { cacheName });
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const isHashed = hasHash(fileAddress(request));
  const kept = await keptCopy(event).catch(console.warn);
  if (kept) return isHashed ? kept : savedAnswer(request, kept, "hbsite-kept");
  try {
    // Hosts let browsers reuse a page for minutes.
    const mayReuse = isHashed || request.headers.has("Range");
    const response = await fetch(mayReuse ? request : new Request(request, { cache: "no-cache" }));
    if (!isBookFile(request) || request.destination === "image") {
      event.waitUntil(rememberVisit(fileAddress(request), response.clone()).catch(console.warn));
    }
    return request.destination === "script" && !isHashed && response.ok ? forOneUse(response) : response;
  } catch (error) {
    const saved = await savedCopy(fileAddress(request));
    if (saved) return savedAnswer(request, saved, "hbsite-offline");
    const offlinePage = `${scope}offline.html`;
    const canExplain = request.mode === "navigate" && (await savedCopy(offlinePage));
    return canExplain ? Response.redirect(offlinePage) : Response.error();
  }
}

/**
 * Chromium would otherwise give the next page a script from memory, such as the search index's
 * manifest from before a deploy, without asking this worker.
 * @param {Response} response
 */
function forOneUse(response) {
  const headers = { "Content-Type": response.headers.get("Content-Type") || "", "Cache-Control": "no-store" };
  return new Response(response.body, { headers });
}

/**
 * @param {string} address
 * @param {Response} response
 */
async function rememberVisit(address, response) {
  const cache = await caches.open(`${cachePrefix}visited`);
  if (response.status === 404) await cache.delete(address);
  if (response.status !== 200) return;
  await cache.put(address, response);
  // A worker lives for seconds and cannot count visits; listing the cache each time would be slow.
  if (Math.random() < 0.02) await forgetOldestVisits();
}

/** A cache lists its entries in the order of their last saving. */
async function forgetOldestVisits() {
  const cache = await caches.open(`${cachePrefix}visited`);
  const oldest = (await cache.keys()).slice(0, -mostVisitedFiles);
  await Promise.all(oldest.map((request) => cache.delete(request)));
}

/**
 * A kept page without the mark comes before a later visit's, because it links to the files that were kept.
 * @param {string} address
 */
async function savedCopy(address) {
  const kept = (await caches.keys()).filter((name) => name.startsWith(`${cachePrefix}kept:`));
  // Hosts serve `index.html` as `./`, and some serve `tags.html` as `tags`.
  const bare = address.replace(/\/index\.html$/, "/").replace(/\.html$/, "");
  const spellings = new Set([address, bare, bare.endsWith("/") ? `${bare}index.html` : `${bare}.html`]);
  for (const cacheName of [...kept, `${cachePrefix}visited`, `${cachePrefix}shell`]) {
    for (const spelling of spellings) {
      const saved = await caches.match(spelling, { cacheName, ignoreVary: true });
      if (saved) return saved;
    }
  }
  return (await caches.match(address + keptMark)) || caches.match(pageAddress(address) + keptMark);
}

/**
 * Marks the copy as one, and cuts out the range that a player or the PDF viewer asks for.
 * @param {Request} request
 * @param {Response} saved
 * @param {"hbsite-kept" | "hbsite-offline"} mark
 */
async function savedAnswer(request, saved, mark) {
  const headers = new Headers({ "Content-Type": saved.headers.get("Content-Type") || "" });
  headers.set("Server-Timing", mark);
  headers.set("Cache-Control", "no-store");
  const range = /^bytes=(\d+)-(\d*)$/.exec(request.headers.get("Range") || "");
  if (!range) return new Response(saved.body, { headers });
  const body = await saved.blob();
  const start = Number(range[1]);
  const part = body.slice(start, range[2] ? Number(range[2]) + 1 : body.size);
  headers.set("Content-Range", `bytes ${part.size ? `${start}-${start + part.size - 1}` : "*"}/${body.size}`);
  return new Response(part, { status: part.size ? 206 : 416, headers });
}
