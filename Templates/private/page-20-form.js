// The unlock page. A host serves it as unlock.html, and for a private site as index.html and 404.html too.
// The worker serves it in the place of any page that it cannot decrypt, and says why.

import { accessKeyring } from "./10-keyring.js";
import { Problem } from "./20-primitives.js";
import { findRoot, lockDevice, retireWorker, startWorker, unlockDevice } from "./page-10-device.js";

/* global unlockStrings */

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const isUnlockAddress = /\/unlock(\.html)?$/.test(location.pathname);

/**
 * @param {"locked" | "unlocked" | "failed"} view
 * @param {string} [message] A key of the strings.
 */
function show(view, message) {
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== view;
  byId("message").textContent = message ? unlockStrings[message] : "";
  byId("passphrase").setAttribute("aria-invalid", String(message === "wrong"));
  if (view === "locked") byId("passphrase").focus();
}

function askToCloseOtherTabs() {
  byId("message").textContent = unlockStrings.other_tabs;
}

/** @param {unknown} error */
function describe(error) {
  if (error instanceof Problem) return error.key;
  console.warn(error);
  // That is how `fetch` fails. What remains is a browser that refuses storage or a worker.
  return error instanceof TypeError ? "unreachable" : "unsupported";
}

/** @param {URL} root */
async function submit(root) {
  const button = byId("submit");
  button.disabled = true;
  show("locked", "unlocking");
  try {
    await unlockDevice(root, byId("passphrase").value, askToCloseOtherTabs);
    // A password manager offers to save once the form has gone.
    byId("locked").hidden = true;
    if (isUnlockAddress) location.replace(new URL("index.html", root));
    else location.reload();
  } catch (error) {
    show("locked", describe(error));
  }
  button.disabled = false;
}

/** @param {URL} root */
async function lock(root) {
  await lockDevice(root);
  byId("forget").hidden = true;
  show("locked", "locked_now");
}

/** @param {unknown} error */
function showFailure(error) {
  show("failed", describe(error));
}

/** @param {URL} root */
function acceptInvitation(root) {
  if (!isUnlockAddress || !location.hash) return false;
  byId("passphrase").value = location.hash.slice(1).replace(/%[0-9a-f]{2}/gi, " ");
  history.replaceState(null, "", location.pathname);
  submit(root);
  return true;
}

/**
 * A hard reload goes past the worker, and a plain one does not.
 * @param {URL} root
 */
async function reloadThroughWorker(root) {
  if (Date.now() - history.state?.reloadedAt < 5000) throw new Problem("unsupported");
  await startWorker(root, askToCloseOtherTabs);
  history.replaceState({ reloadedAt: Date.now() }, "");
  location.reload();
}

/** @param {URL} root */
async function showState(root) {
  const { problem } = document.documentElement.dataset;
  const keyring = await accessKeyring(root);
  byId("forget").hidden = !keyring;
  if (acceptInvitation(root)) return;
  if (!keyring?.editionKey) show("locked", keyring ? "removed" : undefined);
  else if (problem) show("failed", problem);
  else if (isUnlockAddress) show("unlocked");
  else await reloadThroughWorker(root);
}

async function start() {
  if (!isSecureContext || location.protocol === "file:") throw new Problem("insecure");
  if (!navigator.serviceWorker) throw new Problem("unsupported");
  const root = await findRoot();
  // A password manager tells sites on one host apart by this.
  byId("library").value = root.host + root.pathname;
  for (const link of document.querySelectorAll("a")) link.href = new URL("index.html", root).href;
  byId("form").addEventListener("submit", (event) => {
    event.preventDefault();
    submit(root);
  });
  byId("forget").addEventListener("click", () => lock(root).catch(showFailure));
  addEventListener("hashchange", () => acceptInvitation(root));
  await showState(root);
  if (navigator.serviceWorker.controller && (await retireWorker(root).catch(console.warn))) location.reload();
}

byId("retry").addEventListener("click", () => location.reload());
byId("reveal").addEventListener("change", () => {
  byId("passphrase").type = byId("reveal").checked ? "text" : "password";
});
start().catch(showFailure);
