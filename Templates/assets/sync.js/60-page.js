// Runs sync.html. Its template has every form, and this shows the one that applies.

import { siteRoot, watchStored, writeStored } from "../head.js/10-storage.js";
import { mayBeCleared } from "../reading.js/41-transfer.js";
import { siteLanguage, translate } from "../site.js/10-translation.js";
import { selectAll } from "../site.js/11-elements.js";
import { saveChoice } from "../site.js/12-notices.js";
import { storeReadiness } from "../site.js/17-store.js";
import { isHosted } from "../site.js/22-availability.js";
import { isSyncFrame } from "../site.js/71-installation.js";
import { SyncProblem, newKey } from "./10-sealing.js";
import { storeOf, validSettings } from "./20-stores.js";
import { exchange, syncStatus } from "./30-exchange.js";
import { keepInSync, syncAfter, syncSettings } from "./40-schedule.js";
import { buildSharedLink, carriedBy, linkCarrying } from "./50-links.js";
import { showHandOver, takeOverPlace } from "./51-hand-over.js";

/** @param {string} name */
const part = (name) => selectAll(`#sync-${name}`)[0];
/** @param {string} name */
const formOf = (name) => /** @type {HTMLFormElement} */ (part(name));
/** @param {number | undefined} time */
const timeLabel = (time) => new Date(time || 0).toLocaleString(siteLanguage);

/** @type {SyncSettings | null} Those that were last tried, and refused by the store. */
let refused = null;

/** @param {SyncStatus} status */
function showStatus({ problem, status = 0, notBefore, time }) {
  const trouble = problem ? translate(`sync_${problem}`, { status: String(status), time: timeLabel(notBefore) }) : "";
  part("problem").textContent = trouble;
  part("status").textContent = time && syncSettings() ? translate("sync_last", { time: timeLabel(time) }) : "";
  part("replace").hidden = !["damaged", "other_key"].includes(problem || "");
}

/**
 * @param {HTMLElement} control Is disabled meanwhile.
 * @param {() => Promise<unknown>} work
 */
async function whileSyncing(control, work) {
  showStatus({});
  part("status").textContent = translate("sync_working");
  control.toggleAttribute("disabled", true);
  await work().finally(() => control.toggleAttribute("disabled", false));
}

/**
 * Settings are stored only once a sync with them has worked.
 * @param {SyncSettings} settings
 */
async function connect(settings, mayReplace = false) {
  try {
    await storeOf(settings).check();
    const outcome = await exchange(settings, {}, mayReplace);
    refused = null;
    writeStored("synced", { ...outcome, tried: Date.now(), time: Date.now() });
    saveChoice("sync", settings);
  } catch (error) {
    console.warn(error);
    refused = settings;
    const { message: problem, details } = error instanceof SyncProblem ? error : new SyncProblem("failed");
    showStatus({ problem, status: details.status, notBefore: Date.now() + (details.wait || 0) });
    part("problem").scrollIntoView({ block: "nearest" });
  }
}

/**
 * @param {string} name
 * @param {(fields: Record<string, string>) => SyncSettings | null} settingsFrom
 * @param {string} problem If there are none.
 */
function setUpForm(name, settingsFrom, problem) {
  const form = formOf(name);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const settings = settingsFrom(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form))));
    if (settings) whileSyncing(selectAll("button", form)[0], () => connect(settings));
    else showStatus({ problem });
  });
}

/** @param {Record<string, string>} fields */
function typedSettings({ kind, address, user, token }) {
  const typed = address.trim();
  const host = kind === "github" && /^[\w-]+\/[\w.-]+$/.test(typed) ? "github.com/" : "";
  // Sites that share a store keep apart. A new token for the same store keeps the key, and so the paired devices.
  const siteName = (siteRoot.host + siteRoot.pathname).replace(/\W+/g, "-").replace(/^-|-$/g, "").slice(-80);
  const { key = newKey(), file = `hbsite-${siteName || "library"}.sync` } = syncSettings() || {};
  const whole = typed.includes("://") ? typed : `https://${host}${typed}`;
  const secret = kind === "github" ? token.trim() : token;
  return validSettings({ kind, address: whole, user: kind === "github" ? "" : user.trim(), token: secret, key, file });
}

function showSettings() {
  const settings = syncSettings();
  const form = formOf("store");
  part("connected").hidden = !settings;
  part("where").textContent = settings?.address || "";
  part("pairing").replaceChildren();
  /** @type {HTMLDetailsElement} */ (part("setup")).open = !settings && !formOf("pair").link.value;
  part("pair").hidden = Boolean(settings) && !formOf("pair").link.value;
  for (const name of /** @type {const} */ (["kind", "address", "user"])) {
    if (settings) form[name].value = settings[name];
  }
  form.dataset.kind = form.kind.value;
  showStatus(settings ? syncStatus() : {});
}

/** A link is never followed unasked, since anyone could send one that names a store of theirs. */
function showLinkedStore() {
  const settings = validSettings(carriedBy("pair", formOf("pair").link.value));
  part("linked").textContent = settings ? translate("sync_pair_with", { address: settings.address }) : "";
}

function setUpAutomaticSync() {
  const [store, pair] = ["store", "pair"].map(formOf);
  setUpForm("store", typedSettings, "bad_address");
  setUpForm("pair", ({ link }) => validSettings(carriedBy("pair", link)), "bad_link");
  store.addEventListener("change", () => (store.dataset.kind = store.kind.value));
  pair.addEventListener("input", showLinkedStore);
  part("now").onclick = () => whileSyncing(part("now"), () => syncAfter(0).then(() => showStatus(syncStatus())));
  part("replace").onclick = () => {
    const settings = refused || syncSettings();
    if (!settings || !confirm(translate("sync_replace_question"))) return;
    whileSyncing(part("replace"), () => connect(settings, true));
  };
  part("show-pairing").onclick = () => {
    const link = linkCarrying("pair", Object(syncSettings()));
    part("pairing").replaceChildren(translate("sync_scan_pair"), ...buildSharedLink(link, translate("sync_pair_link")));
  };
  part("stop").onclick = () => confirm(translate("sync_stop_question")) && saveChoice("sync", null);
  let isFirst = true;
  watchStored("sync", () => {
    if (!isFirst) for (const form of [store, pair]) form.reset();
    isFirst = false;
    showLinkedStore();
    showSettings();
  });
  watchStored("synced", () => syncSettings() && showStatus(syncStatus()));
}

function followLink() {
  const link = location.href;
  if (!/^#(pair|place)=/.test(location.hash)) return;
  // A pairing link holds the key and the token, which must not stay in the address.
  history.replaceState(null, "", location.pathname);
  if (link.includes("#place=")) return takeOverPlace(link);
  formOf("pair").link.value = link;
  showLinkedStore();
  showSettings();
  selectAll("button", part("pair"))[0].focus();
}

storeReadiness.then(() => {
  const canSync = Boolean(crypto.subtle && navigator.locks && globalThis.CompressionStream);
  if (canSync) keepInSync();
  if (isSyncFrame) return;
  part("automatic").hidden = !canSync;
  part("unavailable").hidden = canSync;
  part("hand-over").hidden = !isHosted;
  watchStored("sync", () => (part("home-screen").hidden = !mayBeCleared()));
  watchStored("positions", () => showHandOver(part("place")));
  setUpAutomaticSync();
  addEventListener("hashchange", followLink);
  followLink();
});
