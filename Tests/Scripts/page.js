// The little of a page that the scripts' logic touches: the site's address and language, storage,
// and script elements, which here run real files. Import this before any module of the theme.

import { webcrypto } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";

export const siteFolder = mkdtempSync(join(tmpdir(), "hbsite-"));
process.on("exit", () => rmSync(siteFolder, { recursive: true }));

export const root = `${pathToFileURL(siteFolder)}/Public/`;
export const storage = new Map();

function runScript(script) {
  document.currentScript = script;
  try {
    runInThisContext(readFileSync(new URL(script.src), "utf8"));
  } catch (error) {
    return script.onerror(error);
  }
  script.onload();
}

const globals = {
  document: {
    currentScript: { src: `${root}assets/head.js` },
    documentElement: { lang: "en" },
    createElement: () => ({ setAttribute(name, value) { this[name] = value; }, append() {}, remove() {} }),
    querySelector: () => null,
    body: { appendChild: (element) => element },
    head: { append: (script) => setImmediate(runScript, script) },
  },
  // Node 18 has no such global.
  crypto: webcrypto,
  bundlePaths: {},
  location: new URL(root),
  navigator: { userAgent: "Node" },
  localStorage: { getItem: (key) => storage.get(key), setItem: (key, json) => storage.set(key, json) },
  // With no IndexedDB and no search index, records stay in the journal, and the scripts say so each time.
  console: Object.assign(console, { warn() {} }),
  StorageEvent: class {},
  addEventListener() {},
  removeEventListener() {},
  dispatchEvent() {},
};
for (const [name, value] of Object.entries(globals)) Object.defineProperty(globalThis, name, { value });
