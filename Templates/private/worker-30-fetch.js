// Replaces `fetch` with one that decrypts. root/service-worker.js comes before this in the same script,
// and so keeps and remembers decrypted files as it does clear ones.

import { accessKeyring } from "./10-keyring.js";
import { Problem } from "./20-primitives.js";
import { fetchFromHost, fetchGrants, renewKeyring } from "./30-grants.js";
import { decrypter, distrustCache, openFile, root } from "./worker-10-files.js";
import { asAttachment, fileAnswer, siteScriptPath, unlockAnswer } from "./worker-20-answers.js";

/* global isPrivate, keptMark, siteScript */

/** The host may have files of its own beside a public site, but is never asked for a path that names a book. */
const tellingPath = /^(authors|books|covers|editions|facets|files|handouts|lists|pages|read|series|tags)\//;
/** What a page names itself. A script that asks for anything else knows what to do without it. */
const neededPath = /^(assets|covers|files|read)\//;

/**
 * The path in the site. Hosts serve `index.html` as `./`, and some serve `tags.html` as `tags`.
 * @param {string} address From the site's root.
 */
function pathOf(address) {
  const path = address.replace(/(%[0-9a-f]{2})+/gi, (escapes) => {
    const bytes = Uint8Array.from(escapes.split("%").slice(1), (digits) => parseInt(digits, 16));
    return new TextDecoder().decode(bytes);
  });
  return /(^|\/)$/.test(path) ? `${path}index.html` : /\.\w+$/.test(path) ? path : `${path}.html`;
}

/**
 * Players and the PDF viewer ask for many ranges of one file, so it is remembered for a while.
 * @type {Map<string, DecryptedFile>}
 */
const recentFiles = new Map();

/** @param {unknown} error */
async function report(error) {
  if (!(error instanceof Problem)) return;
  distrustCache(600);
  recentFiles.clear();
  const problem = error.key === "missing" ? "updating" : error.key;
  for (const client of await decrypter.clients.matchAll()) client.postMessage({ problem });
}

/**
 * @param {Request} request
 * @param {string} path
 * @param {Uint8Array} key
 */
async function decrypt(request, path, key) {
  const id = `${key} ${path}`;
  const isRange = request.headers.has("Range");
  let file = isRange && recentFiles.get(id);
  if (!file) {
    file = await openFile(key, path, request.cache === "default" && !isRange ? "default" : "no-cache");
    if (isRange) {
      recentFiles.set(id, file);
      setTimeout(() => recentFiles.delete(id), 30000);
    }
  }
  if (!file.clear) return fileAnswer(request, file, isPagePath(path), report);
  return fetchFromHost(root + path.replace(/[^/]+/g, encodeURIComponent), { headers: request.headers });
}

/** @param {string} path */
function isPagePath(path) {
  return path.endsWith(".html") && !/^(assets|files|handouts)\//.test(path);
}

/** @type {Promise<Keyring | null> | null} A page's files all fail at once when the keys have changed. */
let renewal = null;

/** @param {Keyring} keyring */
async function renew(keyring) {
  try {
    const renewed = await renewKeyring(await fetchGrants(root), keyring);
    // The device may have been locked meanwhile.
    return await accessKeyring(root, (present) => (present?.wrappedKey === keyring.wrappedKey ? renewed : present));
  } finally {
    renewal = null;
  }
}

/**
 * @param {Request} request
 * @param {string} path
 * @returns {Promise<Response | null>} Null if this device has no key.
 */
async function decryptWithPresentKey(request, path) {
  const keyring = await accessKeyring(root).catch(() => null);
  if (!keyring) return null;
  if (keyring.editionKey) {
    try {
      return await decrypt(request, path, keyring.editionKey);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      // A file that has changed, or a cached answer from the middle of an update, deserves a second try too.
      distrustCache(5);
      recentFiles.clear();
    }
  }
  const key = (await (renewal = renewal || renew(keyring)))?.editionKey;
  return key ? decrypt(request, path, key) : null;
}

/** @param {Request} request */
async function answerInScope(request) {
  const { pathname, searchParams } = new URL(request.url);
  const asked = pathOf(pathname.slice(root.pathname.length));
  if (asked === "unlock.html" && request.cache !== "no-store") return unlockAnswer();
  if (asked === siteScriptPath) return new Response(siteScript, { headers: { "Content-Type": "text/javascript" } });
  // Hidden files are those of `hbsite serve`.
  if (/^(unlock\.(html|json)$|service-worker\.js$|encrypted\/|\.)/.test(asked)) return fetchFromHost(request);
  const isDownload = asked === "files/.download";
  const path = isDownload ? pathOf(searchParams.get("path") || "") : asked;
  const isShown = isDownload || isPagePath(path);
  try {
    const kept = isDownload && (await caches.match(root + (searchParams.get("path") || "") + keptMark));
    const response = kept || (await decryptWithPresentKey(request, path));
    // What arrives after the device was locked would be saved after the caches were emptied.
    if (response && (kept || (await accessKeyring(root)))) {
      return isDownload ? asAttachment(response, searchParams.get("name") || "") : response;
    }
    if (!isPrivate) return await fetchFromHost(request);
    return isShown && request.cache !== "no-store" ? unlockAnswer() : new Response(null, { status: 403 });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const isMissing = error.key === "missing";
    if (isMissing && !isPrivate && !tellingPath.test(path)) return fetchFromHost(request);
    if (isShown) return unlockAnswer(error.key);
    if (!isMissing || (neededPath.test(path) && request.cache !== "no-store")) await report(error);
    return new Response(null, { status: isMissing ? 404 : 502 });
  }
}

/** @param {Request} request */
function isForSite(request) {
  return request.url.startsWith(root.href) && ["GET", "HEAD"].includes(request.method);
}

decrypter.fetch = (input, options) => {
  const request = input instanceof Request && !options ? input : new Request(input, options);
  return isForSite(request) ? answerInScope(request) : fetchFromHost(request);
};

// See `urgeActivation`.
decrypter.addEventListener("message", ({ data }) => data === "skipWaiting" && decrypter.skipWaiting());

// This hears only of the requests that the first listener leaves alone.
decrypter.addEventListener("fetch", (event) => {
  if (isForSite(event.request)) event.respondWith(answerInScope(event.request));
});
