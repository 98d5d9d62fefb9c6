import assert from "node:assert/strict";
import test from "node:test";
import { parseQuery, readingsOf } from "../../Templates/assets/search.js/13-query.js";

const wordsOf = (typed) => parseQuery(typed).words.map(({ text, isPrefix }) => text + (isPrefix ? "*" : ""));

test("only the last word is a prefix", () => {
  assert.deepEqual(wordsOf("Pro Gi"), ["pro", "gi*"]);
  assert.deepEqual(wordsOf(" ?! "), []);
});

test("an ISBN is one word, even half typed", () => {
  assert.deepEqual(wordsOf("0 306 40615 2"), ["0306406152*"]);
  assert.deepEqual(wordsOf("978-0-30"), ["978030*"]);
  assert.deepEqual(wordsOf("1914-18"), ["1914", "18*"]);
});

test("Chinese is overlapping pairs that spell what was typed", () => {
  assert.deepEqual(wordsOf("孙子兵"), ["孙子", "子兵"]);
  assert.equal(parseQuery("孙子兵").words.map(({ typed }) => typed).join(""), " 孙子兵");
});

test("quotation marks of any kind make a phrase, once they are closed", () => {
  const phrases = (typed) => parseQuery(typed).words.map(({ phrase }) => phrase?.join(" "));
  for (const typed of ['a "b & c"', "a “b & c”", "a «b & c»", "a „b & c“"]) {
    assert.deepEqual(phrases(typed), [undefined, "b and c", "b and c"]);
  }
  assert.deepEqual(wordsOf('"pro gi'), ["pro", "gi*"]);
  assert.deepEqual(wordsOf('"gi"'), ["gi"]);
  assert.deepEqual(phrases('"孙子兵"'), ["孙 子 兵", "孙 子 兵"]);
});

test("a pasted page is cut short", () => {
  assert.equal(parseQuery("word ".repeat(500)).words.length, 48);
});

test("a last word of one letter is tried whole before it is tried as a prefix", () => {
  const readings = (typed) =>
    readingsOf(parseQuery(typed).words).map(({ words, isForgiving }) => [words.at(-1).isPrefix, Boolean(isForgiving)]);
  assert.deepEqual(readings("learn c"), [[false, false], [true, false], [true, true]]);
  assert.deepEqual(readings("learn go"), [[true, false], [true, true]]);
});
