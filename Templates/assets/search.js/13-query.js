import { termsOf } from "./10-terms.js";
import { ampersandsOf, compoundsOf, endOfTerm, tokensOf } from "./12-spellings.js";

const mostWords = 48;
const quotation = /["“”„«»＂]([^"“”„«»＂]*)["“”„«»＂]/g;

/**
 * @param {string} typed
 * @returns {Query}
 */
export function parseQuery(typed) {
  const digits = typed.replace(/[\s-]/g, "");
  const isISBN = /^(97[89])?\d{9}[\dx]$/i.test(digits) || /^97[89]-[\d-]*$/.test(typed.trim());
  const text = isISBN ? digits : typed;
  const terms = termsOf(text).slice(0, mostWords);
  const quotations = Array.from(text.matchAll(quotation), ({ 1: inner, index = 0 }) => ({
    start: index,
    end: index + inner.length,
    tokens: tokensOf(inner).slice(0, mostWords).map((token) => token.text),
  }));
  const compounds = joinedSpellings(text, terms);
  /** @type {Word[]} */
  const words = [];
  let end = 0;
  for (const term of terms) {
    const overlaps = term.start < end;
    // The last character of a run of Chinese or Japanese is in the pair before it.
    if (overlaps && term.isLoneCharacter) continue;
    const start = Math.max(term.start, end);
    end = endOfTerm(term);
    const quoted = quotations.find((span) => span.start < term.start && term.start <= span.end);
    const phrase = quoted && quoted.tokens.length > 1 ? quoted.tokens : undefined;
    words.push({
      text: term.text,
      typed: (overlaps ? "" : " ") + text.slice(start, end),
      isPrefix: term.isLoneCharacter || (!quoted && term === terms[terms.length - 1]),
      phrase,
      compounds: phrase ? [] : compounds.filter((span) => span.start <= term.start && term.start < span.end),
    });
  }
  return { text, words, termCount: terms.length + ampersandsOf(text).length };
}

/**
 * How a book may spell neighbouring words as one: `Spiderman` for `spider-man` or `spider man`.
 * @param {string} text
 * @param {Term[]} terms
 */
function joinedSpellings(text, terms) {
  const last = terms[terms.length - 1];
  const punctuated = compoundsOf(text).filter((term) => !term.isLoneCharacter).map((term) => ({
    text: term.text,
    start: term.start,
    end: endOfTerm(term),
    // A few letters begin too many words that have nothing to do with the query.
    isPrefix: term.text.length > 4 && endOfTerm(term) === endOfTerm(last),
  }));
  const spaced = terms.slice(1).flatMap((right, index) => {
    const left = terms[index];
    const isPlausible = right.start > endOfTerm(left) && /^\D{2,} (\D{2,}|\d+)$/.test(`${left.text} ${right.text}`);
    if (!isPlausible) return [];
    return { text: left.text + right.text, start: left.start, end: endOfTerm(right), isPrefix: false };
  });
  return [...punctuated, ...spaced];
}

/**
 * The readings of a query, to be tried in turn until one finds something.
 * @param {Word[]} words
 * @returns {Reading[]}
 */
export function readingsOf(words) {
  /** @type {Reading[]} */
  const readings = [false, true].map((isForgiving) => ({ words, isForgiving }));
  // `catch22` may be `Catch 22`.
  const parted = words.flatMap((word) => {
    const [, letters, number] = (!word.phrase && /^(\D{2,})(\d+)$/.exec(word.text)) || [];
    if (!number) return word;
    return [{ text: letters, typed: ` ${letters}`, isPrefix: false }, { ...word, text: number, typed: ` ${number}` }];
  });
  if (parted.length > words.length) readings.splice(1, 0, { words: parted });
  // `learn c` means C, unless there is no such book.
  if (words.length && /^[a-z]$/.test(words[words.length - 1].text)) {
    const last = { ...words[words.length - 1], isPrefix: false };
    readings.unshift({ words: [...words.slice(0, -1), last], needsBooks: true });
  }
  return readings;
}
