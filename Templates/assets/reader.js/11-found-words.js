// Finds the words of a search in the passage that the search led to.

import { foldedLetters } from "../annotations.js/10-folded-text.js";

/** Letters of the scripts that put spaces between words. */
const wordCharacter = /(?![\u0e00-\u109f\u1780-\u17ff\u3005-\u9fff\uac00-\ud7af])[\p{L}\p{M}\p{N}]/u;

/**
 * Each word or run of words that begins with some letters, and starts within the passage.
 * @param {import("../annotations.js/10-folded-text.js").FoldedText} text
 * @param {string} letters Folded.
 * @param {number} [limit]
 */
export function occurrences(text, letters, limit = Infinity) {
  const isInWord = (/** @type {number} */ offset) => wordCharacter.test(text.source[offset] || "");
  return text.indicesOf(letters).flatMap((index) => {
    const span = text.span(index, index + letters.length);
    if (span.start >= limit || (isInWord(span.start) && isInWord(span.start - 1))) return [];
    while (isInWord(span.end - 1) && isInWord(span.end)) span.end++;
    return [span];
  });
}

/**
 * @param {import("../annotations.js/10-folded-text.js").FoldedText} text From the start of the passage.
 * @param {string} query Words, and phrases in double quotes.
 * @param {number} limit Where the passage ends, which a phrase may run past.
 * @returns {TextSpan[]} The one to show first, then the rest.
 */
export function foundWords(text, query, limit) {
  // The search takes "&" and "and" for each other.
  for (const spelling of [query, query.replace(/&/g, "and"), query.replace(/\band\b/gi, "")]) {
    const together = occurrences(text, foldedLetters(spelling), limit);
    if (together.length) return together;
  }
  const parts = (query.match(/["“”„«»][^"“”„«»]*["“”„«»]?|\S+/g) || []).map(foldedLetters);
  // The longest part is likely to be the rarest, and so the best to land on.
  return [...new Set(parts)].sort((a, b) => b.length - a.length).flatMap((letters) => {
    // The search may have matched another form of the word.
    for (let length = letters.length; length >= Math.min(letters.length, Math.max(letters.length - 4, 3)); length--) {
      const found = occurrences(text, letters.slice(0, length), limit);
      if (found.length) return found;
    }
    return [];
  });
}
