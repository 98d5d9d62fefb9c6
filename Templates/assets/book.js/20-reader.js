// Reads a stored PDF on `#read` or `#page=N`: on a host in the site's viewer, or else in the browser's.

import { isInPane } from "../head.js/20-appearance.js";
import { translate } from "../site.js/10-translation.js";
import { buildButton, buildElement, plainlyClickedLink, selectAll, selectLinks } from "../site.js/11-elements.js";
import { summariseBook } from "../site.js/20-remembered-books.js";
import { isHosted } from "../site.js/22-availability.js";
import { leaveReaderFragment, pushFragment } from "../site.js/31-history.js";
import { askSplitView } from "../site.js/51-pane.js";
import { rememberOpened } from "./10-opened.js";

/** Apple's touch devices claim a viewer, but show only the first page in a frame. */
const canEmbedPDF = navigator.pdfViewerEnabled && !(navigator.maxTouchPoints > 1 && /Apple/.test(navigator.vendor));

/**
 * What the fragment asks to read.
 * @param {HTMLElement} article
 * @returns {{address: string, page: number} | null}
 */
function requestedReading(article) {
  const request = /^#(?:read|page=(\d{1,7}))(&|$)/.exec(location.hash);
  if (!request) return null;
  const page = Number(request[1] || 0);
  const file = storedPDFs(article)[0] || selectLinks(".read", article)[0];
  return { address: file.href.split("#")[0] + (page ? `#page=${page}` : ""), page };
}

/** @param {HTMLElement} article */
function storedPDFs(article) {
  return selectLinks('.file[download][type="application/pdf"]', article);
}

/**
 * A frame gives no sign of failure, so it is used only where it is sure to work.
 * @param {HTMLElement} article
 */
function canUseReader(article) {
  return canEmbedPDF && storedPDFs(article).length > 0 && article.dataset.availability !== "unreachable";
}

/**
 * @param {string} title
 * @param {string} address
 */
function buildReader(title, address) {
  const leave = () => (isInPane ? askSplitView("close") : leaveReaderFragment(""));
  const status = buildElement("p", { class: "loading", role: "status" }, translate("loading"));
  const frame = buildElement("iframe", { src: address, title });
  frame.onload = () => status.remove();
  const bar = buildElement(
    "div",
    { class: "reader-bar" },
    buildButton("button back", translate("back"), leave),
    buildElement("h2", { dir: "auto" }, title),
    buildElement("a", { class: "button outward", href: address, target: "_blank" }, translate("open_file"))
  );
  const sheet = buildElement("div", {}, bar, frame, status);
  if (document.fullscreenEnabled) {
    // The sheet and not the dialog, which browsers refuse to show full screen.
    const toggle = () => (document.fullscreenElement ? document.exitFullscreen() : sheet.requestFullscreen());
    bar.append(buildButton("button", translate("full_screen"), () => toggle().catch(console.warn)));
  }
  const reader = buildElement("dialog", { class: "reader", "aria-label": title }, sheet);
  reader.addEventListener("close", leave);
  return reader;
}

/** @param {HTMLElement} article */
function setUpReader(article) {
  const [read] = selectLinks(".read", article);
  if (!read) return;
  /** @type {HTMLDialogElement | null} */
  let reader = null;

  const followAddress = () => {
    const reading = requestedReading(article);
    if (reader) {
      reader.remove();
      reader = null;
      read.focus();
    }
    if (reading && canUseReader(article)) {
      reader = document.body.appendChild(buildReader(summariseBook(article).title, reading.address));
      reader.showModal();
      rememberOpened(article);
    } else if (reading && reading.page) {
      read.href = reading.address;
      read.textContent = translate("read_page", { number: reading.page });
    }
    document.documentElement.classList.toggle("reading", Boolean(reader));
  };

  read.addEventListener("click", (event) => {
    if (!plainlyClickedLink(event) || !canUseReader(article)) return;
    event.preventDefault();
    if (isInPane) askSplitView("read", "read");
    else pushFragment("read", "reader");
  });
  addEventListener("popstate", followAddress);
  followAddress();
}

/** @param {HTMLAnchorElement} link */
function leadToViewer(link) {
  link.href = link.dataset.viewer || "";
  link.classList.remove("read");
  const followAddress = () => {
    const request = /^#(?:read(?:&|$)|(?=page=\d))(.*)/.exec(location.hash);
    if (request) (isInPane ? parent : window).location.replace(link.href + (request[1] && `#${request[1]}`));
  };
  addEventListener("hashchange", followAddress);
  followAddress();
}

if (isHosted) selectLinks(".read[data-viewer]").forEach(leadToViewer);
selectAll("article.book").forEach(setUpReader);
