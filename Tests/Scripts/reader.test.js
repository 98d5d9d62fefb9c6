import assert from "node:assert/strict";
import test from "node:test";
import { FoldedText } from "../../Templates/assets/annotations.js/10-folded-text.js";
import { Spine } from "../../Templates/assets/reader.js/10-spine.js";
import { foundWords } from "../../Templates/assets/reader.js/11-found-words.js";
import { Spreads } from "../../Templates/assets/reader.js/12-spreads.js";

/** A title in brackets is outside the reading order. */
function spineOf(...titles) {
  const chapter = (title) => ({ title, length: 1000, isLinear: title[0] !== "(" });
  return new Spine(titles.map(chapter));
}

function found(text, query, limit = text.length) {
  return foundWords(new FoldedText(text), query, limit).map(({ start, end }) => text.slice(start, end));
}

test("progress passes over chapters outside the reading order", () => {
  const spine = spineOf("(cover)", "A", "B", "(notes)");
  assert.equal(spine.progressAt({ chapter: 3, progression: 0.5 }), 0.75);
  assert.deepEqual([0, 0.75, 1].map((progress) => Object.values(spine.pointAt(progress))), [[2, 0], [3, 0.5], [3, 1]]);
});

test("a place is found by its chapter's title, and failing that by its progress", () => {
  const place = { chapter: 2, title: "B", progression: 0.5 };
  const editions = [["A", "B"], ["Preface", "Foreword", "A", "B", "C"], ["B", "B"], ["I", "II", "III", "IV", "V"]];
  const chapters = editions.map((titles) => spineOf(...titles).pointsOf(place, 0.75).map(({ chapter }) => chapter));
  assert.deepEqual(chapters, [[2], [4], [2], [4, 5, 3, 2, 1]]);
  assert.equal(spineOf("(x)", "(x)", "A").pointsOf({ chapter: 2, title: "(x)" }, 0)[0].chapter, 2);
});

test("a passage is in the last chapter that begins at or before it", () => {
  const spine = new Spine([1, 1, 5].map((firstPassage) => ({ firstPassage, length: 1, isLinear: true })));
  assert.deepEqual([1, 4, 5, 99].map((passage) => spine.chapterOfPassage(passage)), [2, 2, 3, 3]);
});

test("a phrase is marked whole, even past the passage's end", () => {
  assert.deepEqual(found("Recall me. Call me,\nIsh! Call me Ish", '"call me ish"', 14), ["Call me,\nIsh"]);
  assert.deepEqual(found("Pride & Prejudice", "“pride and prejudice”"), ["Pride & Prejudice"]);
});

test("words are marked from their beginnings, whatever their accents and endings", () => {
  assert.deepEqual(found("The narwhal and a Whale in the café", "cafe whaling"), ["Whale", "café"]);
  assert.deepEqual(found("山路を登りながら", "登り"), ["登り"]);
  assert.deepEqual(found("Anything", '"" ?'), []);
});

test("pages face each other after the cover, as the book says, and around a wide one", () => {
  const partners = (sides, direction = "ltr", wide = []) => {
    const spreads = new Spreads({ direction, chapters: sides.map((spread) => ({ isFixed: true, spread })) });
    wide.forEach((page) => spreads.widePages.add(page));
    return sides.map((_, index) => spreads.partnerOf(index + 1));
  };
  const unstated = Array(6).fill(undefined);
  assert.deepEqual(partners(unstated), [0, 3, 2, 5, 4, 0]);
  assert.deepEqual(partners(unstated, "ltr", [3]), [0, 0, 0, 5, 4, 0]);
  assert.deepEqual(partners(["left", "right", "center", "right", "left", "left"]), [2, 1, 0, 0, 0, 0]);
  assert.deepEqual(partners(["left", "right", "left"], "rtl"), [0, 3, 2]);
});
