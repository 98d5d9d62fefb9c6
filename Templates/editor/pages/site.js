// The owner's view of the site, in a frame of another origin. Anything may run there, so its messages only
// ever lead to a page of the editor or to a question, and never to a change.

import { withheldLabel } from "../parts/books.js";
import { showDropOverlay } from "../parts/dropping.js";
import { element, fill, icon, icons, part } from "../parts/elements.js";
import { offerToLog } from "../parts/reading-log.js";
import { address, goTo, listenWhileShown, remember } from "../parts/router.js";
import { ask, site, viewAddress, viewOrigin } from "../parts/server.js";
import { translate } from "../parts/text.js";

/** It outlives a visit to another page, so that the owner comes back to the same place. */
const frame = element("iframe", { id: "view", allow: "fullscreen; clipboard-write" });
const shortcut = element("div", { class: "shortcut" });
const shown = { path: "", revision: 0 };

/** @type {[RegExp, string, (slug: string) => string][]} For a path of the site, a label and where it is edited. */
const shortcuts = [
  [/^\.preview\//, "end_preview", () => address("publication")],
  [/^lists\/([^/]+)\.html/, "edit_list", (slug) => address("list", { slug: decodeURIComponent(slug) })],
  [/^(tags|authors|series)[/.]/, "rename_or_merge", (field) => address("names", { field })],
  [/^(index\.html|$)/, "edit_front_page", () => address("front-page")],
];

function showShortcut() {
  const [pattern, key, target] = shortcuts.find(([each]) => each.test(shown.path)) || [];
  const href = pattern && target?.(pattern.exec(shown.path)?.[1] || "");
  const link = key && element("a", { class: "button", href }, icon(icons.pencil), translate(key));
  const first = element("a", { class: "button primary", href: address("add") }, translate("add_first_books"));
  fill(shortcut, site.books === 0 ? first : link);
}

/**
 * @param {MessageEventSource | null} source
 * @param {unknown} ids Of the books on its page.
 */
async function sendLabels(source, ids) {
  const page = /** @type {Window} */ (source);
  /** @type {{ audiences: Record<string, string[]> }} */
  const found = await ask("withheld", { ids }).catch(() => ({ audiences: {} }));
  const entries = Object.entries(found.audiences).map(([id, audiences]) => [id, withheldLabel({ audiences })]);
  const labels = Object.fromEntries(entries);
  page.postMessage({ type: "labels", edit: translate("edit"), withheld: labels }, viewOrigin);
}

addEventListener("message", ({ origin, data, source }) => {
  if (origin !== viewOrigin || document.body.dataset.page !== "site") return;
  if (data.type === "page") {
    shown.path = String(data.path);
    // The view may report just as the owner leaves it.
    if (!part("main").hasAttribute("aria-busy")) remember("site", { path: shown.path });
    document.title = String(data.title);
    document.documentElement.dataset.theme = data.theme;
    showShortcut();
  }
  if (["page", "pane"].includes(data.type) && !shown.path.startsWith(".")) sendLabels(source, data.ids);
  if (data.type === "reading" && !shown.path.startsWith(".")) offerToLog(data.marks);
  if (data.type === "edit") goTo("book", { id: String(data.book) });
  if (data.type === "drag") showDropOverlay();
});

/** @param {string} path */
function show(path) {
  const isStale = shown.revision !== site.revision || path.startsWith(".");
  if (!frame.isConnected) {
    frame.src = viewAddress(path);
    part("main").append(frame);
  } else if (path !== shown.path || (isStale && !path.includes("#"))) {
    frame.contentWindow?.location.replace(viewAddress(path));
  } else if (isStale) {
    frame.contentWindow?.postMessage({ type: "reload" }, viewOrigin);
  }
  Object.assign(shown, { path, revision: site.revision });
}

/** @type {EditorPage} */
export const page = {
  name: "site",
  icon: "M4 4h4v16H4zM8 7h4v13H8zM13 6l4-1 3.5 14-4 1z",
  isMain: true,
  async render(parameters) {
    const title = element("h1", { class: "unseen" }, translate("page_site"));
    // The library has never been built, and the banner says why.
    if (site.books === null) return [title];
    frame.title = translate("page_site");
    document.body.dataset.page = "site";
    show(parameters.get("path") || "index.html");
    showShortcut();
    // Nobody wants the page to turn while reading.
    listenWhileShown("editor:refreshed", () => shown.path.startsWith("read/") || show(shown.path));
    return [title, shortcut];
  },
};
