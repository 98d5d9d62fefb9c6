import "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import {
  favouritesEntries, favouritesText, starsAfterImport,
} from "../../Templates/assets/my-library.js/40-favourites-entries.js";
import { mergeRecords } from "../../Templates/assets/site.js/17-store.js";
import { rememberedBooks } from "../../Templates/assets/site.js/20-remembered-books.js";
import { setFavourite } from "../../Templates/assets/site.js/20-visitor-favourites.js";
import { idsOf, summary } from "./books.js";

test("lines may end in any way, and only a sign with a space begins a comment", () => {
  assert.deepEqual(favouritesEntries("\ufeff Emma \r\n\r\n# Mine\r#\n#1 Ladies\n"), ["Emma", "#1 Ladies"]);
});

test("a JSON array is read, but a title in brackets is a line", () => {
  assert.deepEqual(favouritesEntries('[\n "Kim", 1984 ]'), ["Kim", "1984"]);
  assert.deepEqual(favouritesEntries("[Untitled]"), ["[Untitled]"]);
  assert.throws(() => favouritesEntries('["broken'), SyntaxError);
});

test("an export lists each remaining favourite once", () => {
  const books = [summary("a"), summary("b"), null, summary("a"), summary("c")];
  assert.equal(favouritesText(books, new Map([["b", false], ["c", true]])), "a\nc\n");
});

test("an import replaces the owner's list and keeps the visitor's stars", () => {
  const owners = [summary("stays", { favourite: true }), summary("goes", { favourite: true })];
  const imported = new Map([owners[0], summary("new"), summary("both")].map((book) => [book.id, book]));
  for (const id of ["mine", "both"]) setFavourite(summary(id), true);
  mergeRecords(starsAfterImport(imported, owners));
  const [starred, unstarred] = ["starred", "unstarred"].map(rememberedBooks);
  assert.deepEqual([idsOf(starred), idsOf(unstarred)], [["new", "both", "mine"], ["goes"]]);
});
