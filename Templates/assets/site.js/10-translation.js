/* global siteStrings */

export const siteLanguage = document.documentElement.lang;

/**
 * The interface's text for `key`, with each `{name}` filled in and the plural that `count` asks for.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function translate(key, values = {}) {
  const entry = siteStrings[key] || key;
  const text =
    typeof entry === "string"
      ? entry
      : entry[new Intl.PluralRules(siteLanguage).select(Number(values.count))] || entry.other || key;
  return text.replace(/\{(\w+)\}/g, (placeholder, name) =>
    name in values ? values[name].toLocaleString(siteLanguage) : placeholder
  );
}

/** @param {typeof siteStrings} strings Those that only some pages need. */
export function addStrings(strings) {
  Object.assign(siteStrings, strings);
}

/** @param {string} code */
export function languageName(code) {
  const isWellFormed = /^[a-z]{2,3}(-[a-z]{2})?$/i.test(code);
  return (isWellFormed && new Intl.DisplayNames(siteLanguage, { type: "language" }).of(code)) || code;
}
