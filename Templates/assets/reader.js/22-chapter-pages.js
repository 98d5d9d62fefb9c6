// Gets the pages of other chapters, so that the reader can show them without leaving this one.

import { buildElement } from "../site.js/11-elements.js";
import { isHosted } from "../site.js/22-availability.js";

/** A page on disk may not fetch another. It opens it in a frame of this name, which sends its markup. */
const sourceFrameName = "hbsite-source";
const longestWaitForFrame = 15000;

/** @returns {boolean} Whether that was all that this page was opened for. */
export function sendMarkupIfAsked() {
  const isAsked = !isHosted && window.name === sourceFrameName && parent !== window;
  if (isAsked) parent.postMessage(document.documentElement.outerHTML, "*");
  return isAsked;
}

/**
 * @param {string} address
 * @returns {Promise<string>}
 */
function markupFromFrame(address) {
  const frame = buildElement("iframe", { src: address, name: sourceFrameName, hidden: "" });
  const listening = new AbortController();
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`${address} did not answer`)), longestWaitForFrame);
    addEventListener("message", ({ source, data }) => source === frame.contentWindow && resolve(data), listening);
    document.body.append(frame);
  }).finally(() => {
    listening.abort();
    frame.remove();
  });
}

/** @param {string} address */
async function markupFromHost(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response.text();
}

/**
 * @param {number} number
 * @returns {Promise<Document>} Nothing in it is loaded or run.
 */
export async function loadChapterPage(number) {
  const markup = await (isHosted ? markupFromHost : markupFromFrame)(`${number}.html`);
  const page = new DOMParser().parseFromString(markup, "text/html");
  const { chapter, count } = page.body.dataset;
  // The site may have got a new edition since this page was opened.
  if (Number(chapter) !== number || count !== document.body.dataset.count) throw new Error("Not this book's chapter");
  return page;
}
