import { storage } from "./page.js";
import assert from "node:assert/strict";
import test, { beforeEach } from "node:test";
import { storagePrefix } from "../../Templates/assets/head.js/10-storage.js";
import {
  forgetPositions, readingPosition, readingPositions, savePosition,
} from "../../Templates/assets/reading.js/20-positions.js";
import { annotationsOf, newAnnotation, saveAnnotation } from "../../Templates/assets/reading.js/21-annotations.js";
import { chosenPreference, savePreference } from "../../Templates/assets/reading.js/22-preferences.js";
import {
  mergedVisitorState, parseVisitorState, visitorState, visitorStateText,
} from "../../Templates/assets/reading.js/30-visitor-state.js";
import { followRenamedBooks } from "../../Templates/assets/renaming.js/10-renamed-books.js";
import { idsOf, summary } from "./books.js";

const source = (id, file = "epub") => ({ book: { id, url: `books/${id}.html`, title: id }, file });
const place = (progress) => ({ locator: { chapter: 2, progression: progress }, progress, url: "read/emma/index.html" });
const position = (id, progress, time) => ({ ...source(id), ...place(progress), time });
const state = (fields) => ({ ...visitorState(), ...fields });
const parse = (fields) => parseVisitorState(visitorStateText(state(fields)));

beforeEach(() => storage.clear());

test("each file of a book has one position, and the newest comes first", () => {
  savePosition(source("emma"), place(0.1));
  savePosition(source("emma", "pdf"), place(0.2));
  savePosition(source("kim"), place(0.3));
  savePosition(source("emma"), place(0.4));
  assert.deepEqual(readingPositions().map(({ progress }) => progress), [0.4, 0.3, 0.2]);
  forgetPositions("emma");
  assert.deepEqual([readingPosition(source("emma")), readingPosition(source("kim")).progress], [null, 0.3]);
});

test("annotations come in reading order, and follow a book to its new id", () => {
  for (const progress of [0.7, 0.2]) saveAnnotation(newAnnotation("bookmark", source("emma"), place(progress)));
  savePosition(source("emma"), place(0.5));
  followRenamedBooks(new Map([["emma", summary("emma-1815")]]));
  assert.deepEqual(annotationsOf(source("emma-1815")).map(({ progress }) => progress), [0.2, 0.7]);
  assert.equal(readingPosition(source("emma-1815")).url, "read/emma-1815/index.html");
});

test("a preference that is not among the choices is passed over", () => {
  savePreference("size", 900);
  savePreference("night", false);
  assert.deepEqual([chosenPreference("size", [1, 2], 2), chosenPreference("night", [true, false])], [2, false]);
});

test("a merge takes the later position, and this device's choices", () => {
  const own = state({
    starred: [summary("a")], unstarred: [summary("b")], theme: "dark", preferences: { size: 1 },
    positions: [position("a", 0.1, 5), position("b", 0.2, 1)],
  });
  const imported = state({
    starred: [summary("b"), summary("c")], theme: "sepia", view: "list", preferences: { size: 2, font: "sans" },
    positions: [position("a", 0.3, 4), position("b", 0.4, 6)],
  });
  const merged = mergedVisitorState(own, imported);
  assert.deepEqual([idsOf(merged.starred), idsOf(merged.unstarred)], [["a", "c"], ["b"]]);
  assert.deepEqual(merged.positions.map(({ progress }) => progress), [0.4, 0.1]);
  assert.deepEqual([merged.theme, merged.view, merged.preferences], ["dark", "list", { size: 1, font: "sans" }]);
  assert.deepEqual(mergedVisitorState(merged, imported), merged);
});

test("an older file does not bring back what was deleted, whatever the clocks say", () => {
  const bookmark = { ...newAnnotation("bookmark", source("emma"), place(0.5)), time: Date.now() + 1e6 };
  const older = parse({ annotations: [bookmark] }).state;
  assert.deepEqual(older.annotations, [bookmark]);
  localStorage.setItem(`${storagePrefix}annotations`, JSON.stringify([bookmark]));
  saveAnnotation({ id: bookmark.id, time: 0, isDeleted: true });
  assert.deepEqual(mergedVisitorState(visitorState(), older).annotations.map(({ isDeleted }) => isDeleted), [true]);
});

test("an import counts damaged entries, and takes no address that leaves the books", () => {
  const good = position("a", 0.5, 1);
  const addresses = ["javascript:alert(1)", "//example.org/", "read/../../x", "read/%2e%2e/x", "read/..\\..\\x", 7];
  const positions = [good, null, { ...good, progress: 2 }, ...addresses.map((url) => ({ ...good, url }))];
  const parsed = parse({ positions, starred: [summary("a", { thumbnail: { url: "//example.org/a.png" } })] });
  assert.deepEqual([parsed.state.positions, parsed.damaged, parsed.state.starred[0].thumbnail], [[good], 8, null]);
});

test("any other file is refused, with its reason", () => {
  const texts = ["", "null", '["emma"]', visitorStateText(visitorState()).slice(0, 60)];
  const results = [...texts.map(parseVisitorState), parse({ positions: {} }), parse({ version: 2 })];
  assert.deepEqual(
    results.map(({ refusal }) => refusal.slice("state_".length)),
    ["unknown", "unknown", "unknown", "damaged", "damaged", "newer"]
  );
});
