// Cuts text into terms as Sources/Search/Terms does. Tests/Fixtures/search-terms.json holds both to it.

/** @type {Record<string, string>} */
const plainSpellings = {
  æ: "ae", ð: "d", ø: "o", þ: "th", đ: "d", ħ: "h", ł: "l", œ: "oe", "♯": "#", ʻ: " ", ʼ: " ",
};
// Accents and invisible characters. The marks of South and South-East Asia are vowels, and stay.
const ignoredCharacter = /(?![\u0900-\u109f\u1780-\u17ff])\p{M}|[\p{Cf}\u0640]/gu;
const unspaced = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u9fff\uf900-\ufaff\u{20000}-\u{3ffff}";
const termPattern = new RegExp(`[${unspaced}](?=([${unspaced}]?))|[a-z](?:\\+\\+|#)|[^ +#${unspaced}]+`, "gu");
const longestTerm = new Uint8Array(64);
export const utf8 = new TextEncoder();

/** @type {Map<string, string>} */
const foldings = new Map([["™", " "], ["\u200b", " "]]);

/**
 * What one character counts as: letters and digits without case or accent, `+`, `#` or spaces.
 * @param {string} character
 */
function fold(character) {
  let folded = foldings.get(character);
  if (folded === undefined) {
    folded = character
      .normalize("NFKD")
      .replace(ignoredCharacter, "")
      .replace(/./gsu, (letter) => letter.toLowerCase().toUpperCase().toLowerCase())
      .replace(/./gsu, (letter) => plainSpellings[letter] || letter.replace(/[^\p{L}\p{M}\p{N}+#]/u, " "));
    foldings.set(character, folded);
  }
  return folded;
}

/**
 * @param {string} text
 * @returns {Term[]}
 */
export function termsOf(text) {
  let folded = "";
  /** @type {number[]} For each unit of `folded`, where its character starts in `text`. */
  const starts = [];
  /** @type {number[]} And where that ends, with any accents that follow it. */
  const ends = [];
  let offset = 0;
  for (const character of text) {
    folded += fold(character);
    while (starts.length < folded.length) starts.push(offset);
    offset += character.length;
    if (ends.length === folded.length) ends.pop();
    while (ends.length < folded.length) ends.push(offset);
  }
  return Array.from(folded.matchAll(termPattern), ({ 0: first, 1: second, index = 0 }) => {
    const whole = first + (second || "");
    return {
      text: whole.slice(0, utf8.encodeInto(whole, longestTerm).read),
      start: starts[index],
      ends: ends.slice(index, index + whole.length),
      isLoneCharacter: second === "",
    };
  });
}

/** @param {string} text */
export function joinedTermsOf(text) {
  return termsOf(text).map((term) => term.text).join(" ");
}

/**
 * Whether two names differ only in case, spacing or Unicode form.
 * @param {string} first
 * @param {string} second
 */
export function isSameName(first, second) {
  const [left, right] = [first, second].map((name) =>
    name.trim().replace(/\s+/g, " ").toLowerCase().toUpperCase().normalize()
  );
  return left === right;
}

/**
 * FNV-1a, as Sources/Search/Terms/TermHash has it.
 * @param {string} text
 */
export function termHash(text) {
  return utf8.encode(text).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
}
