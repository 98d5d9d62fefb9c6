// The worker adds this to every page that it decrypts, so that it works with any theme.

import { accessKeyring, lockChannel } from "./10-keyring.js";

/* global unlockStrings */

const root = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/**
 * The theme's styles may be what failed to load.
 * @param {string} text
 */
function showProblem(text) {
  document.getElementById("hbsite-problem")?.remove();
  const notice = Object.assign(document.createElement("p"), { id: "hbsite-problem", textContent: text });
  notice.setAttribute("role", "alert");
  notice.style.cssText = `position: fixed; inset: 0 0 auto; z-index: 2147483647; margin: 0; padding: 1rem;
    background: #7d2a1c; color: #fff; font: 1rem/1.4 system-ui, sans-serif; text-align: center`;
  notice.addEventListener("click", () => notice.remove());
  document.body.append(notice);
  setTimeout(() => notice.remove(), 20000);
}

/**
 * Chromium sends a link with `download` past the worker, so the worker is asked for an attachment instead.
 * @param {MouseEvent} event
 */
function downloadThroughWorker(event) {
  const link = event.target instanceof Element && event.target.closest("a[download]");
  if (event.defaultPrevented || !(link instanceof HTMLAnchorElement) || !link.href.startsWith(root.href)) return;
  event.preventDefault();
  const path = link.pathname.slice(root.pathname.length);
  const name = link.download || decodeURIComponent(path.replace(/.*\//, ""));
  location.assign(new URL(`files/.download?${new URLSearchParams({ path, name })}`, root));
}

// This page's address may name a book, and a link that leaves the site may lead to the same host.
document.head.append(Object.assign(document.createElement("meta"), { name: "referrer", content: "strict-origin" }));

const lockLink = Object.assign(document.createElement("a"), { href: new URL("unlock.html", root).href });
lockLink.append(unlockStrings.lock);
document.querySelector(".colophon")?.append(lockLink);

addEventListener("click", downloadThroughWorker);
navigator.serviceWorker.addEventListener("message", ({ data }) => {
  if (data?.problem) showProblem(unlockStrings[data.problem]);
});
// Firefox stops a worker that has had no event for 30 seconds, and takes the download that it cuts for a whole one.
setInterval(() => navigator.serviceWorker.controller?.postMessage(null), 10000);
lockChannel(root).onmessage = () => location.reload();
// Back can bring a page out of memory after the device was locked.
addEventListener("pageshow", async ({ persisted }) => persisted && !(await accessKeyring(root)) && location.reload());
