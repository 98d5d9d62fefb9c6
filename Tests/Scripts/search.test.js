// Searches an index that the binary in $HBSITE_BINARY writes.

import { siteFolder } from "./page.js";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import test from "node:test";
import { lookUp } from "../../Templates/assets/search.js/21-shards.js";
import { withIndex } from "../../Templates/assets/search.js/24-manifest.js";
import { findBooks } from "../../Templates/assets/search.js/30-books.js";
import { namesBeginning } from "../../Templates/assets/search.js/31-filters.js";
import { searchLibrary } from "../../Templates/assets/search.js/33-search.js";
import { setFavourite } from "../../Templates/assets/site.js/20-visitor-favourites.js";
import { idsOf, summary } from "./books.js";

const catalog = [
  { id: "in-notes", title: "Aa", notes: "A zebra grazes." },
  { id: "in-tag", title: "Ab", tags: ["Zebra"] },
  { id: "in-author", title: "Ac", authors: ["Zoe Zebra"] },
  { id: "in-title", title: "Riding a Zebra" },
  { id: "exact", title: "Zebra", aliases: ["former"] },
  { id: "dog-man", title: "Dog Man" },
  { id: "man-dog", title: "Man Dog" },
  { id: "c", title: "Learn C", tags: ["Code", ".NET"], language: "en-GB", favourite: true },
  { id: "cpp", title: "Learn C++", tags: ["Code", "NET"], language: "es" },
  { id: "cooking", title: "Learn Cooking", tags: ["Cookery"] },
  ...Array.from({ length: 3000 }, (_, number) => ({ id: `n${number}`, title: `Tome word${number}` })),
];
mkdirSync(`${siteFolder}/Content`);
writeFileSync(`${siteFolder}/Content/catalog.json`, JSON.stringify(catalog));
execFileSync(process.env.HBSITE_BINARY, ["build", "--site", siteFolder, "--offline", "--quiet"]);

const search = (request) => searchLibrary(new URLSearchParams(request), { books: 10, pages: () => 0 });
const found = async (request) => (await search(request)).books.hits.map(({ book }) => book.summary.id);

test("a prefix is followed from shard to shard", async () => {
  const shards = await withIndex(async (manifest) => manifest.books.terms);
  assert.ok(shards.guideWords.some((word) => word.startsWith("word")));
  assert.equal((await lookUp(shards, "word", true)).entries.length, 3000);
  assert.deepEqual((await lookUp(shards, "word29")).entries.map(({ term }) => term), ["word29"]);
  assert.deepEqual((await lookUp(shards, "word")).entries, []);
});

test("every word must match", async () => {
  assert.deepEqual(await found("q=zebra riding"), ["in-title"]);
  assert.deepEqual(await found("q=zebra dog"), []);
  assert.equal(await search("q= "), null);
});

test("books rank by the field that matched, and an exact title comes first", async () => {
  assert.deepEqual(await found("q=zebra"), ["exact", "in-title", "in-author", "in-tag", "in-notes"]);
  assert.deepEqual(await found("q=man dog"), ["man-dog", "dog-man"]);
});

test("C is neither C++ nor the start of a word", async () => {
  assert.deepEqual(await found("q=learn c"), ["c"]);
});

test("a mistake in either half of a word is corrected, and reported", async () => {
  for (const typo of ["rading", "riidng zebra", "ridimg"]) assert.deepEqual(await found({ q: typo }), ["in-title"]);
  assert.equal((await search("q=rading")).isCorrected, true);
  assert.equal((await search("q=riding")).isCorrected, false);
});

test("filters narrow one another", async () => {
  assert.deepEqual(await found("tag=code"), ["c", "cpp"]);
  assert.deepEqual(await found("tag=.NET"), ["c"]);
  assert.deepEqual(await found("tag=code&language=en"), ["c"]);
  assert.deepEqual(await namesBeginning("tag", "co"), ["Code", "Cookery"]);
});

test("the visitor's stars lie over the owner's", async () => {
  assert.deepEqual(await found("favourites=1"), ["c"]);
  await setFavourite(summary("former"), true);
  await setFavourite(summary("c", { favourite: true }), false);
  assert.deepEqual(await found("favourites=1"), ["exact"]);
});

test("a book is found by its id, a former id or its title", async () => {
  const entries = ["cpp", "former", "LEARN c", "nothing"];
  assert.deepEqual(idsOf(await findBooks(entries, true)), ["cpp", "exact", "c", null]);
  assert.deepEqual(idsOf(await findBooks(entries)), ["cpp", "exact", null, null]);
});
