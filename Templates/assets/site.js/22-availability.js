// Marks the books that are kept offline, and those that cannot be read without a connection.

import { siteRoot, storagePrefix, watchStored } from "../head.js/10-storage.js";
import { translate } from "./10-translation.js";
import { buildElement, selectAll, selectOne } from "./11-elements.js";
import { saveChoice } from "./12-notices.js";
import { rememberedBooks } from "./20-remembered-books.js";
import { bookElements } from "./21-stars.js";

export const isHosted = siteRoot.protocol !== "file:";

/** The service worker adds this to a page that it served because the host did not answer. */
let isHostUnreachable = performance
  .getEntriesByType("navigation")
  .some((entry) => (/** @type {PerformanceNavigationTiming} */ (entry).serverTiming || []).some(isOfflineMark));

/** @param {PerformanceServerTiming} timing */
function isOfflineMark(timing) {
  return timing.name === "hbsite-offline";
}

export function isOffline() {
  return isHostUnreachable || !navigator.onLine;
}

/** @param {string} id */
export function keptCacheName(id) {
  return `${storagePrefix}kept:${id}`;
}

/** @param {string} id */
export async function removeKeptBook(id) {
  await caches.delete(keptCacheName(id));
  saveChoice("kept", keptBooksExcept(id));
}

/** @param {string} id */
export function keptBooksExcept(id) {
  return rememberedBooks("kept").filter((book) => book.id !== id);
}

/** The kept book that this page shows or searches in, which the service worker has answered from the device. */
export function keptBookOfPage() {
  const shown = selectOne("body[data-id], #pdf, article.book");
  const id = shown ? shown.dataset.id : new URLSearchParams(location.search).get("in");
  return rememberedBooks("kept").find((book) => book.id === id);
}

export function keptIds() {
  return new Set(rememberedBooks("kept").map(({ id }) => id));
}

/**
 * @param {HTMLElement} element A card, or the article of a book's page.
 * @param {Set<string>} kept
 */
export function markAvailability(element, kept) {
  const isKept = kept.has(element.dataset.id || "");
  const needsNetwork = isHosted || Boolean(selectOne(".where:not(.here)", element));
  const availability = isKept ? "kept" : needsNetwork && isOffline() ? "unreachable" : "";
  if (availability === (element.dataset.availability || "")) return;
  element.dataset.availability = availability;
  for (const mark of selectAll(".availability", element)) mark.remove();
  if (!availability) return;
  const mark = buildElement("p", { class: "availability" }, translate(isKept ? "kept" : "needs_connection"));
  (selectOne("header", element) || element).append(mark);
}

export function setUpAvailability() {
  const update = () => {
    const kept = keptIds();
    for (const element of bookElements()) markAvailability(element, kept);
  };
  watchStored("kept", update);
  addEventListener("offline", update);
  addEventListener("online", () => {
    isHostUnreachable = false;
    update();
  });
}
