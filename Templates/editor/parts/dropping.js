// Files and folders that are dropped anywhere. A page may take them first, by cancelling `editor:drop`.

import { addFiles } from "../pages/add.js";
import { element } from "./elements.js";
import { site } from "./server.js";
import { translate } from "./text.js";

const overlay = element("div", { class: "drop-overlay" });

/** Also keeps the frame of the owner's view from receiving the files. */
export function showDropOverlay() {
  if (!site.exists) return;
  overlay.textContent = translate(document.body.dataset.page === "book" ? "drop_cover" : "drop_here");
  if (!overlay.isConnected) document.body.append(overlay);
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<import("./server.js").NamedFile[]>}
 */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const own = /** @type {FileSystemFileEntry} */ (entry);
    return [{ name: entry.fullPath.slice(1), file: await new Promise((resolve, reject) => own.file(resolve, reject)) }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  // A folder gives its entries a hundred at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return files;
    for (const inner of entries) files.push(...(await filesIn(inner)));
  }
}

/** @param {DataTransfer} dropped */
async function receive(dropped) {
  const files = [...dropped.files];
  if (!dispatchEvent(new CustomEvent("editor:drop", { detail: files, cancelable: true }))) return;
  const entries = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() || []);
  const hasFolder = entries.some((entry) => entry.isDirectory);
  addFiles(
    hasFolder ? (await Promise.all(entries.map(filesIn))).flat() : files.map((file) => ({ name: file.name, file }))
  );
}

export function setUpDropping() {
  /** @param {DragEvent} event */
  const hasFiles = (event) => Boolean(event.dataTransfer?.types.includes("Files"));
  addEventListener("dragenter", (event) => hasFiles(event) && showDropOverlay());
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  for (const type of ["dragleave", "pointerdown"]) overlay.addEventListener(type, () => overlay.remove());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    overlay.remove();
    if (site.exists) receive(event.dataTransfer);
  });
}
