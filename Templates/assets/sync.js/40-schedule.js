// When to sync. Other pages run this one in a hidden frame, so tabs take turns, and share the time of the last.

import { readStored, storagePrefix, watchStored } from "../head.js/10-storage.js";
import { validSettings } from "./20-stores.js";
import { syncNow, syncStatus } from "./30-exchange.js";

/** In milliseconds. GitHub allows 500 writes an hour. */
const gaps = { leaving: 10000, arriving: 10000, changed: 60000, idle: 300000 };

export function syncSettings() {
  return validSettings(readStored("sync"));
}

/**
 * Syncs unless a sync has been tried within the gap.
 * @param {number} gap
 */
export function syncAfter(gap, mayReplace = false) {
  return navigator.locks.request(`${storagePrefix}sync`, async () => {
    const settings = syncSettings();
    // A clock may have been set back.
    if (settings && Math.abs(Date.now() - (syncStatus().tried || 0)) >= gap) await syncNow(settings, mayReplace);
  });
}

export function keepInSync() {
  const hasChanges = () => readStored("changed") !== syncStatus().sent;
  let timer = 0;
  const plan = () => {
    clearTimeout(timer);
    if (document.hidden || !syncSettings()) return;
    const gap = hasChanges() ? gaps.changed : gaps.idle;
    const { tried = 0, notBefore = 0 } = syncStatus();
    const wait = Math.max(Math.min(tried + gap - Date.now(), gap), notBefore - Date.now(), 1000);
    timer = setTimeout(() => syncAfter(gap).then(plan), wait);
  };
  for (const name of ["changed", "synced"]) watchStored(name, plan);
  addEventListener("online", () => syncAfter(0));
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden || hasChanges()) syncAfter(document.hidden ? gaps.leaving : gaps.arriving);
    plan();
  });
  syncAfter(gaps.arriving);
}
