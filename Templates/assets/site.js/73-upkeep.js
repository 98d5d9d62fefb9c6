// Starts the work that goes on behind a page: bringing kept books up to date, and sync.

import { readStored, watchStored } from "../head.js/10-storage.js";
import { isInPane } from "../head.js/20-appearance.js";
import { buildElement, siteAddress } from "./11-elements.js";
import { loadBundle } from "./13-loading.js";
import { keptCacheName, keptIds } from "./22-availability.js";
import { canWorkOffline, isSyncFrame } from "./71-installation.js";
import { firstCheck } from "./72-current-books.js";

async function updateKeptBooks() {
  if (!canWorkOffline || isSyncFrame) return;
  if (!keptIds().size && !(await caches.keys()).some((name) => name.startsWith(keptCacheName("")))) return;
  const isIndexNew = await firstCheck;
  await (await loadBundle("keeping")).refreshKeptBooks(isIndexNew);
}

// In a frame, since a reader's page may contact no other host.
const syncFrame = buildElement("iframe", { src: siteAddress("sync.html#behind"), hidden: "" });

function startSync() {
  const isWanted = readStored("sync") && !isInPane && !isSyncFrame && document.body.dataset.page !== "sync";
  if (isWanted && !syncFrame.isConnected) document.head.append(syncFrame);
}

addEventListener("load", () => {
  watchStored("sync", startSync);
  updateKeptBooks().catch(console.warn);
});
