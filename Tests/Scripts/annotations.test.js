import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { FoldedText } from "../../Templates/assets/annotations.js/10-folded-text.js";
import { findQuote, quoteOf } from "../../Templates/assets/annotations.js/11-quotes.js";
import { annotationsMarkdown } from "../../Templates/assets/annotations.js/20-markdown.js";

globalThis.siteStrings = { bookmark: "Bookmark", search_page: "Page {number}" };

/** Quotes what `first` has in square brackets, and puts them where that is found in `second`. */
function refind(first, second) {
  const text = first.replace(/[[\]]/g, "");
  const span = { start: first.indexOf("["), end: first.indexOf("]") - 1 };
  const found = findQuote(new FoldedText(second), quoteOf(new FoldedText(text), span), span.start / text.length);
  return found && `${second.slice(0, found.start)}[${second.slice(found.start, found.end)}]${second.slice(found.end)}`;
}

for (const [name, first, second = first] of [
  ["among its repeats", "the sea, the sea, [the sea], and the sky"],
  ["where even its surroundings repeat", `${"la ".repeat(60)}[la] ${"la ".repeat(90)}`],
  ["with its punctuation", "He said: [“Stop!”] Then he left."],
  ["in a script without spaces", "山路を登りながら、[こう考えた。]智に働けば𠮷角が立つ。"],
  ["when it has no letters", "the end of one part[* * *]the start of another"],
  ["after text is added", "Call me [Ishmael]. Some years", "Ishmael is the narrator. Call me [Ishmael]. Some years"],
  ["when typeset anew", 'a ["fine  cafe\u0301"] to-day', "A [“ﬁne\ncafé”] today"],
  ["after a correction", "the best of [tmies], it was the worst", "the best of [times], it was the worst"],
]) {
  test(`a quote is found ${name}`, () => assert.equal(refind(first, second.replace(/[[\]]/g, "")), second));
}

test("every stretch of a text full of repeats is found again in an edition with more before it", () => {
  const refrain = "and the tide came in, and the tide went out, ".repeat(12);
  const verses = (name, count) => Array.from({ length: count }, (_, n) => `${name} ${n}: ${refrain}\n`).join("");
  const [text, added] = [verses("Verse", 12), verses("Added", 5)];
  const [first, second] = [text, added + text].map((edition) => new FoldedText(edition));
  for (const { 0: word, index: start } of text.matchAll(/came|went out/g)) {
    const quote = quoteOf(first, { start, end: start + word.length });
    assert.equal(findQuote(second, quote, start / text.length).start, added.length + start);
  }
});

test("a quote that has gone is not found", () => {
  assert.equal(refind("It was the [best] of times", "Another book altogether"), null);
});

test("Markdown names its book by id, groups by chapter, and keeps text as text", () => {
  const entry = (kind, locator, highlight, note = "") => ({ kind, note, locator: { ...locator, text: { highlight } } });
  const markdown = annotationsMarkdown({ id: "1984" }, [
    entry("highlight", { title: "One #" }, "1. *a* <b>\n- [c](d) &amp;", "# mine\n\n    ==="),
    entry("bookmark", { title: "One #" }, "It was"),
    entry("highlight", { page: 12 }, "x"),
  ]);
  assert.deepEqual(markdown.split("\n\n"), [
    '---\nbook: "1984"\n---',
    "## One \\#",
    "> 1\\. \\*a\\* \\<b\\>\n>\n> \\- \\[c\\](d) \\&amp;",
    "\\# mine",
    "\\===",
    "*Bookmark*: It was…",
    "## Page 12",
    "> x\n",
  ]);
});
