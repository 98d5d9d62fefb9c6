// Each kept book has a cache of its own, which root/service-worker.js answers from.

import { siteRoot, storagePrefix } from "../head.js/10-storage.js";
import { keptCacheName } from "../site.js/22-availability.js";
import { dropAllExcept } from "../site.js/71-installation.js";
import { fetchFromHost } from "./10-edition.js";

/** @typedef {import("./10-edition.js").Edition} Edition */

/** As in root/service-worker.js. */
const keptMark = "?kept";
const hashedPath = /^(assets|covers|search)\/.*\b[0-9a-f]{10,}\b/;
/** What the progress bar allows for a file that has no listed size. */
const typicalBytes = 30000;

/**
 * Streams a file from the host, so that a large one never sits in memory.
 * @param {KeptFile} file
 * @param {(bytes: number) => void} advance
 * @param {AbortSignal} [signal]
 */
async function download({ address, bytes }, advance, signal) {
  const response = await fetchFromHost(address, signal);
  const counter = new TransformStream({
    transform(chunk, controller) {
      if (bytes) advance(chunk.length);
      controller.enqueue(chunk);
    },
  });
  if (bytes === undefined) advance(typicalBytes);
  const headers = new Headers({ "Content-Type": response.headers.get("Content-Type") || "" });
  if (bytes !== undefined) headers.set("Content-Length", String(bytes));
  // A new response, since a browser refuses a page that came by a redirect, as on hosts that drop `.html`.
  return new Response(response.body?.pipeThrough(counter), { headers });
}

/**
 * Makes a test of whether the copy of a file is still good.
 * @param {Cache} kept
 * @param {Edition} edition
 * @returns {Promise<(file: KeptFile, copy: Response) => boolean>}
 */
async function testOfCopies(kept, { texts }) {
  const unchanged = new Set();
  for (const [address, text] of texts) {
    if (text === (await (await kept.match(address + keptMark))?.text())) unchanged.add(address);
  }
  return ({ address, bytes, sameAs = address }, copy) =>
    // A book's file keeps its name when the owner replaces it, so a new one is known by its size.
    bytes === undefined
      ? unchanged.has(sameAs) || hashedPath.test(address.slice(siteRoot.href.length))
      : bytes === Number(copy.headers.get("Content-Length"));
}

/**
 * Makes the book's cache hold this edition. An update is gathered apart and moved in only when it is
 * whole, and one that was interrupted goes on where it stopped.
 * @param {Edition} edition
 * @param {boolean} isUpdate
 * @param {HTMLProgressElement} [progress]
 */
export async function copyEdition(edition, isUpdate, progress = document.createElement("progress")) {
  const files = [...new Map(edition.files.map((file) => [file.address, file])).values()];
  const stagingName = `${storagePrefix}update:${edition.book.id}`;
  const kept = await caches.open(keptCacheName(edition.book.id));
  const [target, mark] = isUpdate ? [await caches.open(stagingName), `?${edition.digest}`] : [kept, keptMark];
  const isGood = await testOfCopies(kept, edition);
  progress.max = files.reduce((sum, { bytes = typicalBytes }) => sum + bytes, 0) || 1;

  /** @param {KeptFile} file */
  async function gather(file) {
    const { address } = file;
    const [copy, unmarked] = await Promise.all([kept.match(address + keptMark), kept.match(address)]);
    if ((copy && isGood(file, copy)) || (isUpdate && (await target.match(address + mark)))) return;
    const fresh = () => download(file, (bytes) => (progress.value += bytes), edition.signal);
    await target.put(address + mark, unmarked && isGood(file, unmarked) ? unmarked : await fresh());
  }
  // A few at a time, because a book may have thousands.
  for (let start = 0; start < files.length; start += 8) {
    const batch = files.slice(start, start + 8);
    await Promise.all(batch.map((file) => (file.isOptional ? gather(file).catch(console.warn) : gather(file))));
  }

  // Pages come last, so that what they name is there before them.
  const isPage = (/** @type {KeptFile} */ { address }) => Number(address.endsWith(".html"));
  for (const { address } of isUpdate ? files.sort((a, b) => isPage(a) - isPage(b)) : []) {
    const staged = await target.match(address + mark);
    if (staged) await kept.put(address + keptMark, staged);
  }
  await dropAllExcept(kept, files.map(({ address }) => address + keptMark));
  await caches.delete(stagingName);
}
