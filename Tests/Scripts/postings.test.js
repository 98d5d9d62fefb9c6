import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { forEachPosting } from "../../Templates/assets/search.js/21-lexicon.js";

function postingsOf(postings) {
  const found = [];
  forEachPosting({ term: "", postings }, (document, grade) => found.push([document, grade]));
  return found;
}

// The examples follow the format in Sources/Search/README.md.
test("gaps count the documents that are skipped", () => {
  assert.deepEqual(postingsOf("%##%"), [[0, 1], [1, 1], [4, 1]]);
});

test("a number from 57 on takes several characters", () => {
  assert.deepEqual(postingsOf("%["), [[56, 1]]);
  assert.deepEqual(postingsOf("%a&"), [[100, 1]]);
});

test("a bitmap has six documents to a character and passes over the backslash", () => {
  assert.deepEqual(postingsOf("&(]").map(([document]) => document), [0, 2, 6, 9, 10, 11]);
});

test("each grade has its own list", () => {
  assert.deepEqual(postingsOf("%%!)#"), [[2, 1], [0, 3]]);
});
