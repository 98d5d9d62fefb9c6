// The editor adds this script to the pages of the owner's view. It is never part of a built site.
// It has no powers: it tells the editor where the owner is, and the editor trusts none of it.
(() => {
  "use strict";

  const editor = /** @type {HTMLScriptElement} */ (document.currentScript).dataset.editor || "";
  const path = () => (location.pathname + location.search + location.hash).slice(1);
  const books = () => [...document.querySelectorAll(".card[data-id], article.book[data-id]")];
  /** @param {object} message */
  const tell = (message) => top?.postMessage(message, editor);

  // Withheld books must not stay in a cache that answers without the editor's leave.
  Reflect.deleteProperty(Navigator.prototype, "serviceWorker");
  if (window === top) return location.replace(`${editor}/#/site?${new URLSearchParams({ path: path() })}`);

  function report() {
    const ids = books().map((holder) => holder.getAttribute("data-id"));
    const theme = document.documentElement.dataset.theme;
    // A book's page may be shown beside a list, in a frame of its own.
    tell(parent === top ? { type: "page", path: path(), title: document.title, ids, theme } : { type: "pane", ids });
  }

  /** What the owner has read and rated here, by the hooks that any theme may use. */
  function reportReading() {
    /** @type {(name: string) => Record<string, any>[]} */
    const stored = (name) => [Object(globalThis).hbsite?.stored(name)].flat().filter((entry) => entry?.book?.id);
    /** @type {(field: string, entry: Record<string, any>) => ReadingMark} */
    const markOf = (field, { book, time, [field]: value }) => ({ id: book.id, field, value, time, version: time });
    const statuses = new Map(stored("status").map((entry) => [entry.book.id, markOf("status", entry)]));
    // To move on in a book is to be reading it, which can wait until the book is closed.
    for (const { book, time, progress } of path().startsWith("read/") ? [] : stored("positions")) {
      const { value = "", time: chosen = 0, version = 0 } = statuses.get(book.id) || {};
      if (!progress || time <= chosen || ["read", "currently-reading"].includes(value)) continue;
      statuses.set(book.id, { id: book.id, field: "status", value: "currently-reading", time, version });
    }
    const marks = [...statuses.values(), ...stored("ratings").map((entry) => markOf("rating", entry))];
    if (parent === top && marks.length > 0) tell({ type: "reading", marks });
  }

  /**
   * The editor sends the words, since they are in its language.
   * @param {{ edit: string, withheld: Record<string, string> }} labels
   */
  function decorate({ edit, withheld }) {
    for (const holder of books().filter((each) => !each.querySelector("[data-editor-mark]"))) {
      const id = holder.getAttribute("data-id") || "";
      const header = holder.querySelector("header");
      if (typeof withheld[id] === "string") (header || holder).append(badge(withheld[id]));
      if (!header) continue;
      const button = mark("button", "button", edit);
      button.addEventListener("click", () => tell({ type: "edit", book: id }));
      (header.querySelector(".actions") || header).append(button);
    }
  }

  /**
   * @param {string} tag
   * @param {string} className
   * @param {string} textContent
   */
  function mark(tag, className, textContent) {
    const element = Object.assign(document.createElement(tag), { className, textContent });
    element.dataset.editorMark = "";
    return element;
  }

  /** @param {string} text */
  function badge(text) {
    const element = mark("p", "", text);
    element.style.cssText = `width: fit-content; margin-top: 0.4rem; padding: 0.1rem 0.6rem; border-radius: 1rem;
      background: var(--ink); color: var(--paper); font: 0.75rem / 1.5 var(--sans);`;
    return element;
  }

  addEventListener("message", ({ origin, data }) => {
    if (origin !== editor) return;
    if (data.type === "reload") location.reload();
    if (data.type === "labels") decorate(data);
  });
  for (const type of ["pageshow", "hashchange", "popstate"]) addEventListener(type, report);
  addEventListener("DOMContentLoaded", report);
  addEventListener("pageshow", reportReading);
  addEventListener("hbsite:change", (event) => {
    if (["status", "ratings", "positions"].includes(/** @type {CustomEvent} */ (event).detail.name)) reportReading();
  });
  new MutationObserver(report).observe(document.documentElement, { attributeFilter: ["data-theme"] });
  // Searching and filtering bring new cards, which need their labels too.
  new MutationObserver((changes) => {
    /** @param {Node} node */
    const hasCard = (node) => node instanceof Element && (node.matches(".card") || node.querySelector(".card"));
    if (changes.some(({ addedNodes }) => [...addedNodes].some(hasCard))) report();
  }).observe(document.body, { childList: true, subtree: true });

  // Files are dropped on the editor, which covers this frame to receive them.
  let isOwnDrag = false;
  addEventListener("dragstart", () => (isOwnDrag = true));
  addEventListener("dragend", () => (isOwnDrag = false));
  addEventListener("dragenter", ({ dataTransfer }) => {
    if (!isOwnDrag && dataTransfer?.types.includes("Files")) tell({ type: "drag" });
  });

  // Another site cannot be shown in the editor's frame.
  addEventListener("click", ({ target }) => {
    const link = target instanceof Element && target.closest("a");
    if (link && link.protocol.startsWith("http") && link.origin !== location.origin) link.target = "_blank";
  });
})();
