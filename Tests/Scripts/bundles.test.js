// The shape of the modules, on which Sources/Theme/ScriptLinker.swift relies.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import test from "node:test";

const assets = new URL("../../Templates/assets/", import.meta.url);

/** For each bundle, those that have always run before it. Any other is reached through `loadBundle`. */
const site = ["head.js", "site.js"];
const [search, reading] = ["search.js", "reading.js"].map((bundle) => [...site, bundle]);
const earlierBundles = {
  "head.js": [],
  "site.js": ["head.js"],
  "book.js": site,
  "lists.js": site,
  "keeping.js": site,
  "list-view.js": site,
  "migration.js": site,
  "my-library.js": site,
  "renaming.js": site,
  "search.js": site,
  "search-browse.js": search,
  "search-page.js": search,
  "search-text.js": search,
  "reading.js": site,
  "annotations.js": reading,
  "audio.js": reading,
  "continue.js": reading,
  "sync.js": reading,
  "my-notes.js": [...reading, "annotations.js"],
  "reader.js": [...reading, "annotations.js"],
  "viewer.js": [...reading, "annotations.js"],
};

const modules = readdirSync(assets, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name.endsWith(".js"))
  .flatMap(({ name: bundle }) => readdirSync(new URL(bundle, assets)).map((file) => ({ bundle, file })))
  .map((module) => ({ ...module, text: readFileSync(new URL(`${module.bundle}/${module.file}`, assets), "utf8") }));

const importForm = /^import \{([\w\s,]+)\} from "(?:\.|\.\.\/([\w.-]+))\/([\w.-]+)";$/gm;
const exportForm = /^export (?:async function|function|class|const) (\w+)/gm;
const namesIn = (text, pattern) => Array.from(text.matchAll(pattern), ([, names]) => names.match(/\w+/g)).flat();
const repeated = (names) => names.filter((name, index) => names.indexOf(name) < index);

test("imports run one way: from an earlier file of the bundle, or from an earlier bundle", () => {
  for (const { bundle, file, text } of modules) {
    assert.ok(bundle in earlierBundles, bundle);
    for (const [statement, , otherBundle, otherFile] of text.matchAll(importForm)) {
      const isEarlier = otherBundle ? earlierBundles[bundle].includes(otherBundle) : otherFile < file;
      assert.ok(isEarlier, `${bundle}/${file}: ${statement}`);
    }
  }
});

test("an import lists plain names, and an export is one function, class or constant", () => {
  for (const { bundle, file, text } of modules) {
    assert.doesNotMatch(text.replace(importForm, "").replace(exportForm, ""), /^(im|ex)port\b/m, `${bundle}/${file}`);
    assert.ok(!namesIn(text, importForm).includes("as"), `${bundle}/${file}`);
  }
});

test("a name is exported once, and means one thing in its bundle", () => {
  assert.deepEqual(repeated(modules.flatMap(({ text }) => namesIn(text, exportForm))), []);
  const declaration = /^(?:export )?(?:async function|function|class|const|let) (\w+|[[{][^=\n]*)/gm;
  for (const name of Object.keys(earlierBundles)) {
    const text = modules.flatMap((module) => (module.bundle === name ? module.text : [])).join("");
    const foreign = Array.from(text.matchAll(importForm), ([, names, bundle]) => (bundle ? names.match(/\w+/g) : []));
    assert.deepEqual(repeated(["shared", ...new Set(foreign.flat()), ...namesIn(text, declaration)]), [], name);
  }
});
