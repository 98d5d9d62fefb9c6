// Gives the parts of a query their meaning, as Sources/Query/QueryParser does.

import { translate } from "../site.js/10-translation.js";
import { QueryProblem } from "./10-parts.js";
import { rangeFields, rangeOf } from "./11-ranges.js";

const builtInFields = [
  "tag", "author", "series", "status", "language", "format", ...Object.keys(rangeFields), "publisher",
];

/**
 * A facet that is called as a built-in field is has `_` after its name.
 * @param {NamedField} named
 */
export function queryNameOf({ field, facetTitle }) {
  return facetTitle && builtInFields.includes(field) ? `${field}_` : field;
}

/**
 * The field that a part's name stands for, whatever its case and a facet's punctuation.
 * @param {Browsing} browsing
 * @param {string} name
 */
export function fieldCalled({ names }, name) {
  if (builtInFields.includes(name.toLowerCase())) return name.toLowerCase();
  const keyOf = (/** @type {string} */ text) => text.toLowerCase().toUpperCase().normalize().replace(/[_-]/g, "");
  const facet = names.find(({ field, facetTitle }) => facetTitle && keyOf(field) === keyOf(name));
  // Only a browser has the visitor's own shelves.
  return facet ? queryNameOf(facet) : name.toLowerCase() === "mine" ? "mine" : undefined;
}

/**
 * The field of a part, or nothing for one that is only words, as `Dune:` is in `Dune: Messiah`.
 * @param {Browsing} browsing
 * @param {QueryPart} part
 * @throws {QueryProblem}
 */
export function checkedFieldOf(browsing, { field: name, values }) {
  const field = name && fieldCalled(browsing, name);
  if (!field) {
    const known = [...new Set([...builtInFields, ...browsing.names.map(queryNameOf)])];
    const isPlural = known.includes(name.toLowerCase().slice(0, -1));
    if (!name || (!isPlural && values.every(({ text }) => !text))) return "";
    throw new QueryProblem(translate("search_unknown_field", { name, fields: known.join(", ") }));
  }
  const isBad = (/** @type {QueryValue} */ { text, isQuoted }) =>
    !text.trim() || (!isQuoted && /^['‘(]/.test(text)) || (field in rangeFields && !rangeOf(field, text.trim()));
  if (values.some(isBad)) {
    const example = rangeFields[field]?.example || (field === "language" ? "en" : '"a b",c');
    throw new QueryProblem(translate("search_bad_value", { name, example: `${name}:${example}` }));
  }
  return field;
}
