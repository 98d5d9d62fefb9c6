// Holds the search box to the cases that Tests/QueryTests holds the build to.

import { siteFolder } from "./page.js";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import test from "node:test";
import { queryPartsOf, textOfParts } from "../../Templates/assets/search-browse.js/10-parts.js";
import { withChoice } from "../../Templates/assets/search-browse.js/41-choosing.js";
// Once it has run, search need not load its bundle.
import "../../Templates/assets/search-browse.js/51-panel.js";
import { searchLibrary } from "../../Templates/assets/search.js/33-search.js";

const fixture = new URL("../Fixtures/queries.json", import.meta.url);
const { settings, books, cases, errors } = JSON.parse(readFileSync(fixture));
mkdirSync(`${siteFolder}/Content`);
writeFileSync(`${siteFolder}/Content/catalog.json`, JSON.stringify(books));
writeFileSync(`${siteFolder}/hbsite.yaml`, JSON.stringify({ ...settings, reading_log: true }));
execFileSync(process.env.HBSITE_BINARY, ["build", "--site", siteFolder, "--offline", "--quiet"]);
// A message is then its key.
globalThis.siteStrings = {};

const search = (request) => searchLibrary(new URLSearchParams(request), { books: 100, pages: () => 0 });

for (const { query, ids } of cases) {
  test(`the query ${query}`, async () => {
    // The box asks nothing when it is empty, and the page always has an order then.
    for (const request of [{ q: query, sort: "-year" }, ...(query ? [{ q: query }] : [])]) {
      const { books: { hits, count }, isCorrected, problem } = await search(request);
      const found = isCorrected ? [] : hits.map(({ book }) => book.summary.id);
      assert.deepEqual([found.sort(), count, problem], [[...ids].sort(), hits.length, undefined]);
    }
  });
}

for (const { query } of errors) {
  test(`the mistake ${query}`, async () => {
    const { books: { count }, problem } = await search({ q: query });
    assert.equal(count, 0);
    assert.match(problem, /^search_(unknown_field|bad_value|open_quotation|no_operators)$/);
  });
}

test("a title that is no valid query is still found", async () => {
  assert.deepEqual((await search({ q: "Dune:Messiah" })).books.hits.map(({ book }) => book.summary.id), ["messiah"]);
});

test("parts are written back as they were read", () => {
  for (const { query } of cases) assert.deepEqual(queryPartsOf(textOfParts(queryPartsOf(query))), queryPartsOf(query));
});

test("a choice goes before the words, joins its field's others, and comes out again", () => {
  const choose = (text, field, value, state) => withChoice({ names: [] }, text, field, { text: value }, state);
  assert.equal(choose("pro gi", "tag", "vcs", "chosen"), "tag:vcs pro gi");
  assert.equal(choose("tag:vcs", "tag", "git", "chosen"), "tag:vcs tag:git");
  assert.equal(choose("Status:read", "status", "paused", "chosen"), "Status:read,paused");
  assert.equal(choose("status:read,paused", "status", "Read", "excluded"), "status:paused -status:Read");
  assert.equal(choose("rating:3..", "rating", "4..", "chosen"), "rating:4..");
  assert.equal(choose('-status:read "pull req', "status", "read", ""), '"pull req"');
});
