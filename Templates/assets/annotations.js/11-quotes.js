// Finds quoted words again, in a text that may since have been corrected or typeset anew.

import { foldedLetters } from "./10-folded-text.js";

/** @typedef {import("./10-folded-text.js").FoldedText} FoldedText */

const contextLength = 48;
const longestContext = 32 * contextLength;

/**
 * Single spaces, and a line break between blocks.
 * @param {string} text
 */
function tidy(text) {
  return text.replace(/\u00ad|\p{Cs}/gu, "").replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "));
}

/**
 * Some words, with as much around them as tells them from their repeats. How far through the text they
 * are cannot do that, since a new edition changes it.
 * @param {FoldedText} text
 * @param {TextSpan} span
 * @returns {TextQuote}
 */
export function quoteOf(text, { start, end }, length = contextLength) {
  const before = tidy(text.source.slice(Math.max(start - length, 0), start));
  const highlight = tidy(text.source.slice(start, end)).trim();
  const after = tidy(text.source.slice(end, end + length));
  const recurs = length < longestContext && text.indicesOf(foldedLetters(before + highlight + after)).length > 1;
  return recurs ? quoteOf(text, { start, end }, length * 2) : { before, highlight, after };
}

/**
 * How many letters of `context` agree with the text, going out from `index`.
 * @param {string} letters
 * @param {number} index
 * @param {string} context
 * @param {1 | -1} step
 */
function agreement(letters, index, context, step) {
  const first = step > 0 ? 0 : context.length - 1;
  let count = 0;
  while (count < context.length && letters[index + count * step] === context[first + count * step]) count++;
  return count;
}

/**
 * Takes in the punctuation with which the quote begins and ends, where the text still has it.
 * @param {string} text
 * @param {TextSpan} span
 * @param {string} quoted
 */
function withPunctuation(text, { start, end }, quoted) {
  const isPunctuation = (character = "x") => !/[\p{L}\p{N}]/u.test(character);
  const characters = Array.from(quoted.replace(/\p{M}/gu, ""));
  for (const character of characters) {
    if (!isPunctuation(character) || !isPunctuation(text[start - 1])) break;
    start -= character.length;
  }
  for (const character of characters.reverse()) {
    if (!isPunctuation(character) || !isPunctuation(text[end])) break;
    end += character.length;
  }
  return { start, end };
}

/**
 * @param {FoldedText} text
 * @param {TextQuote} quote
 * @param {number} progression Where it was, which decides between equally good matches.
 * @returns {TextSpan | null}
 */
export function findQuote(text, quote, progression) {
  const [before, wanted, after] = [quote.before, quote.highlight, quote.after].map(foldedLetters);
  let candidates = text.indicesOf(wanted).map((from) => [from, from + wanted.length]);
  if (!candidates.length) candidates = stretchesBetween(text, before, after, wanted.length * 2 + contextLength);
  const score = (/** @type {number[]} */ [from, to]) =>
    agreement(text.letters, from - 1, before, -1) +
    agreement(text.letters, to, after, 1) -
    Math.abs(text.starts[from] / text.source.length - progression);
  if (!candidates.length) return null;
  const [from, to] = candidates.reduce((best, other) => (score(other) > score(best) ? other : best));
  // A quote with no letters, such as a row of stars, is all that lies between its neighbours.
  if (from === to) return { start: text.span(from - 1, from).end, end: text.starts[to] };
  return withPunctuation(text.source, text.span(from, to), quote.highlight);
}

/**
 * Whether a text has a quote's words together with those on one side of them.
 * @param {FoldedText} text
 * @param {TextQuote} quote
 */
export function hasQuote({ letters }, quote) {
  const [before, wanted, after] = [quote.before, quote.highlight, quote.after].map(foldedLetters);
  const sides = [before && before + wanted, after && wanted + after].filter(Boolean);
  return (sides.length ? sides : [wanted]).some((words) => words && letters.includes(words));
}

/**
 * Where the quote's own words have been changed, those on both sides of it may still tell its place.
 * @param {FoldedText} text
 * @param {string} before
 * @param {string} after
 * @param {number} longest
 */
function stretchesBetween(text, before, after, longest) {
  const shortestContext = 8;
  if (Math.min(before.length, after.length) < shortestContext) return [];
  return text.indicesOf(before).flatMap((index) => {
    const from = index + before.length;
    const length = text.letters.slice(from, from + longest + after.length).indexOf(after);
    return length < 0 ? [] : [[from, from + length]];
  });
}
