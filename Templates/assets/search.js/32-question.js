import { loadBundle } from "../site.js/13-loading.js";
import { parseQuery } from "./13-query.js";
import { applyFilters } from "./31-filters.js";

/** What may be an exclusion or a field. */
const querySyntax =
  /(^|[\s"“”„«»＂])-[^\s-]|\p{L}[\d_-]*:\S|\b(tag|author|series|status|publisher|language|format|year|rating|added|finished)s?:/iu;

/**
 * Whether a request is only words and the filters of 31-filters.js, which need no further script.
 * @param {URLSearchParams} request
 */
export function isPlainRequest(request) {
  const isNarrowed = ["sort", "list", "untagged", "within"].some((name) => request.get(name));
  return !isNarrowed && !querySyntax.test(request.get("q") || "");
}

/**
 * @param {Manifest} manifest
 * @param {URLSearchParams} request
 * @returns {Promise<Question>}
 */
export async function readQuestion(manifest, request) {
  const plain = { query: parseQuery(request.get("q") || ""), ...(await applyFilters(manifest, request)) };
  if (isPlainRequest(request)) return plain;
  return (await loadBundle("searchBrowse")).readFullQuestion(manifest, request, plain);
}
