import "./page.js";
import assert from "node:assert/strict";
import test, { beforeEach } from "node:test";
import "../../Templates/assets/migration.js/10-lists.js";
import {
  forgetPositions, readingPosition, readingPositions, savePosition,
} from "../../Templates/assets/reading.js/20-positions.js";
import {
  annotationsOf, changeAnnotation, deleteAnnotation, newAnnotation, saveAnnotation,
} from "../../Templates/assets/reading.js/21-annotations.js";
import { chosenPreference, savePreference } from "../../Templates/assets/reading.js/22-preferences.js";
import {
  mergeVisitorState, parseVisitorState, portableRecords, visitorStateText,
} from "../../Templates/assets/reading.js/30-visitor-state.js";
import { followRenamedBooks } from "../../Templates/assets/renaming.js/10-renamed-books.js";
import { allRecords, newRecord, saveRecords } from "../../Templates/assets/site.js/17-store.js";
import { bookRecord, rememberedBooks } from "../../Templates/assets/site.js/20-remembered-books.js";
import { setFavourite } from "../../Templates/assets/site.js/20-visitor-favourites.js";
import { ownStatus } from "../../Templates/assets/site.js/22-card-marks.js";
import { idsOf, summary } from "./books.js";

const source = (id, file = "epub") => ({ book: { id, url: `books/${id}.html`, title: id }, file });
const place = (progress) => ({ locator: { chapter: 2, progression: progress }, progress, url: "read/emma/index.html" });
const position = (id, progress, time) => ({ ...source(id), ...place(progress), time });
const bookmarkIn = (id) => newAnnotation("bookmark", source(id), place(0.5));
const parseLists = (lists) => parseVisitorState(visitorStateText({ version: 1, ...lists }));
const importLists = async (lists) => mergeVisitorState((await parseLists(lists)).state);

beforeEach(() => saveRecords(allRecords().map(({ key }) => newRecord(key, null))));

test("each file of a book has one position, and the newest comes first", () => {
  savePosition(source("emma"), place(0.1));
  savePosition(source("emma", "pdf"), place(0.2));
  savePosition(source("kim"), place(0.3));
  savePosition(source("emma"), place(0.4));
  assert.deepEqual(readingPositions().map(({ progress }) => progress), [0.4, 0.3, 0.2]);
  forgetPositions("emma");
  assert.deepEqual([readingPosition(source("emma")), readingPosition(source("kim")).progress], [null, 0.3]);
});

test("a book is being read once begun, and stays read after its end", () => {
  saveRecords([bookRecord("status", summary("a/b"), { status: "to-read" })]);
  const statuses = [ownStatus("a/b")];
  for (const progress of [0.1, 1, 0.9]) {
    savePosition(source("a/b"), place(progress));
    statuses.push(ownStatus("a/b"));
  }
  assert.deepEqual(statuses, ["to-read", "currently-reading", "read", "read"]);
});

test("annotations come in reading order, and follow a book to its new id and back", async () => {
  for (const progress of [0.7, 0.2]) saveAnnotation(newAnnotation("bookmark", source("emma"), place(progress)));
  savePosition(source("emma"), place(0.5));
  for (const [former, current] of [["emma", "emma-1815"], ["emma-1815", "emma"]]) {
    await followRenamedBooks(new Map([[former, summary(current)]]));
    assert.deepEqual(annotationsOf(source(current)).map(({ progress }) => progress), [0.2, 0.7]);
    assert.deepEqual(annotationsOf(source(former)), []);
    assert.equal(readingPosition(source(current)).url, `read/${current}/index.html`);
  }
});

test("a preference that is not among the choices is passed over", () => {
  savePreference("size", 900);
  savePreference("night", false);
  assert.deepEqual([chosenPreference("size", [1, 2], 2), chosenPreference("night", [true, false])], [2, false]);
});

test("a file of version 1 adds to this device's choices, and replaces none", async () => {
  setFavourite(summary("b", { favourite: true }), false);
  savePreference("size", 1);
  savePosition(source("a"), place(0.1));
  await importLists({
    starred: ["b", "c", "d"].map((id) => summary(id)),
    preferences: { size: 2, font: "sans" },
    positions: [position("a", 0.3, Date.now() + 1e6), position("b", 1, 6)],
  });
  assert.deepEqual(["starred", "unstarred"].map(rememberedBooks).map(idsOf), [["c", "d"], ["b"]]);
  assert.deepEqual(["a", "b"].map((id) => readingPosition(source(id)).progress), [0.1, 1]);
  assert.deepEqual([chosenPreference("size", [2, 1]), chosenPreference("font", ["serif", "sans"])], [1, "sans"]);
  assert.equal(ownStatus("b"), "read");
});

test("an older file brings back nothing that was deleted or rewritten, whatever the clocks say", async () => {
  const annotations = ["kept", "gone"].map((id) => ({ ...bookmarkIn(id), note: "Old", time: Date.now() + 1e6 }));
  await importLists({ annotations });
  assert.deepEqual(annotationsOf(source("gone")), [annotations[1]]);
  changeAnnotation(annotations[0], { note: "New" });
  deleteAnnotation(annotations[1]);
  await importLists({ annotations });
  assert.deepEqual(["kept", "gone"].flatMap((id) => annotationsOf(source(id))).map(({ note }) => note), ["New"]);
});

test("a deletion in a file of version 1 holds", async () => {
  const bookmark = { ...bookmarkIn("deleted"), time: 5 };
  await importLists({ annotations: [{ id: bookmark.id, time: 6, isDeleted: true }] });
  await importLists({ annotations: [bookmark] });
  assert.deepEqual(annotationsOf(source("deleted")), []);
});

test("an import counts damaged entries, and takes no address that leaves the books", async () => {
  const good = position("safe", 0.5, 1);
  const addresses = ["javascript:alert(1)", "//example.org/", "read/../../x", "read/%2e%2e/x", "read/..\\..\\x", 7];
  const positions = [good, null, { ...good, progress: 2 }, ...addresses.map((url) => ({ ...good, url }))];
  const starred = [summary("safe", { thumbnail: { url: "//example.org/a.png" } })];
  const older = await parseLists({ positions, starred });
  await mergeVisitorState(older.state);

  const records = addresses.map((url, index) => newRecord(`positions/x/epub/${index}`, { ...good, url }));
  const odd = [null, { ...records[0], time: "1" }, newRecord("summaries/safe", starred[0])];
  const newer = await parseVisitorState(visitorStateText({ records: [...records, ...odd] }));
  await mergeVisitorState(newer.state);
  assert.deepEqual([older.damaged, newer.damaged], [8, 3]);
  assert.deepEqual([readingPositions(), rememberedBooks("starred")[0].thumbnail], [[good], null]);
});

test("any other file is refused, with its reason", async () => {
  const whole = visitorStateText({ records: await portableRecords() });
  const others = [{ records: {} }, { version: 1, positions: {} }, { version: 3 }].map(visitorStateText);
  const results = await Promise.all(["", "null", '["emma"]', whole.slice(0, 60), ...others].map(parseVisitorState));
  assert.deepEqual(
    results.map(({ refusal }) => refusal.slice("state_".length)),
    ["unknown", "unknown", "unknown", "damaged", "damaged", "damaged", "newer"]
  );
});
