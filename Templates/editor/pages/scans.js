// The books that search cannot look inside, and the offer to read them by OCR.

import { describeBook, rowsOf } from "../parts/books.js";
import { button, element, fill, heading, latest, pageButton } from "../parts/elements.js";
import { jobPanel, steerJob } from "../parts/jobs.js";
import { attempt } from "../parts/messages.js";
import { address } from "../parts/router.js";
import { ask } from "../parts/server.js";
import { translate } from "../parts/text.js";

/** @typedef {{ total: number, hidden: number, books: (EditorBook & { language: string })[] }} Scans */

/**
 * A word about the scans among some books, which leads to this page. Nothing if there are none.
 * @param {string[]} [ids] Without them, among all books.
 */
export async function offerOCR(ids) {
  // Whatever keeps the library from being read is reported by the page that asks.
  const { total } = ids?.length === 0 ? { total: 0 } : await ask("scans", { ids }).catch(() => ({ total: 0 }));
  const text = element("p", {}, translate(ids?.length === 1 ? "is_scan" : "scan_count", { count: total }));
  return total > 0 && element("div", { class: "offer scans" }, text, pageButton("recognize_text", address("scans")));
}

/** @param {string} code A catalog may hold anything there. */
function languageName(code) {
  try {
    return new Intl.DisplayNames(document.documentElement.lang, { type: "language" }).of(code) || code;
  } catch {
    return code;
  }
}

/** @type {EditorPage} */
export const page = {
  name: "scans",
  parent: "problems",
  async render() {
    /** @type {Scans} */
    let scans = await ask("scans");
    let isRunning = false;
    /** @param {string[]} ids */
    const read = (ids) => isRunning || attempt(() => steerJob("scans", "scans/read", { ids }));
    // One button does both, and so keeps the focus.
    const main = button("read_all", () => (isRunning ? attempt(() => steerJob("scans", "scans/stop")) : read([])));
    const list = element("div");

    /** @param {Scans["books"][0]} book */
    function describe(book) {
      const one = button("read_scan", () => read([book.id]));
      one.setAttribute("aria-label", `${translate("read_scan")}: ${book.values.title}`);
      const language = element("p", { class: "hint" }, translate("read_in", { name: languageName(book.language) }));
      return element("div", { class: "row" }, describeBook(book, language), one);
    }
    function showButtons() {
      main.textContent = translate(isRunning ? "stop" : "read_all");
      main.classList.toggle("primary", !isRunning);
      main.hidden = !isRunning && scans.total === scans.hidden;
      for (const one of list.querySelectorAll("button")) one.setAttribute("aria-disabled", String(isRunning));
    }
    /** @param {Scans} found */
    function show(found) {
      scans = found;
      const others = scans.total - scans.books.length;
      fill(
        list,
        scans.total === 0 && element("p", { class: "empty" }, translate("no_scans")),
        rowsOf(scans.books.map(describe)),
        others > 0 && element("p", { class: "hint" }, translate("more_scans", { count: others })),
        scans.hidden > 0 && element("p", { class: "hint" }, translate("hidden_scans"))
      );
      showButtons();
    }
    show(scans);
    const update = latest(() => ask("scans"), show);
    const panel = jobPanel(
      "scans",
      ({ result }) => [result && element("strong", {}, translate("pages_read", { count: result.pages }))],
      (isNowRunning) => {
        if (isRunning && !isNowRunning) attempt(update);
        isRunning = isNowRunning;
        showButtons();
      }
    );
    return [heading(translate("page_scans"), translate("scans_hint"), main), panel, list];
  },
};
