import { root, storage } from "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { storagePrefix, writeStored } from "../../Templates/assets/head.js/10-storage.js";
import { bookSlug, rememberedBooks } from "../../Templates/assets/site.js/20-remembered-books.js";
import { favouriteChanges, setFavourite } from "../../Templates/assets/site.js/20-visitor-favourites.js";
import { storeCurrentSummaries } from "../../Templates/assets/site.js/72-current-books.js";
import { idsOf, summary } from "./books.js";

test("what is damaged, or leads out of the site, is passed over", () => {
  writeStored("opened", [null, { id: "a" }, summary("b", { url: "https://example.org/" }), summary("c")]);
  assert.deepEqual(idsOf(rememberedBooks("opened")), ["c"]);
  storage.set(`${storagePrefix}opened`, "[{");
  assert.deepEqual(rememberedBooks("opened"), []);
});

test("a book's page is known with or without its ending", () => {
  const slugs = ["books/a%20b.html", "books/a", "tags/a.html"].map((path) => bookSlug(new URL(path, root)));
  assert.deepEqual(slugs, ["a%20b", "a", ""]);
});

test("only the differences from the owner's favourites are stored", () => {
  const choose = (book, isFavourite) => {
    setFavourite(book, isFavourite);
    return Object.fromEntries(favouriteChanges());
  };
  const [plain, owners] = [summary("plain"), summary("owners", { favourite: true })];
  assert.deepEqual(choose(plain, true), { plain: true });
  assert.deepEqual(choose(owners, false), { plain: true, owners: false });
  assert.deepEqual(choose(owners, true), { plain: true });
  assert.deepEqual(choose(plain, false), {});
});

test("an entry follows its book to a new id, and stays when the book has left", () => {
  for (const name of ["opened", "kept"]) writeStored(name, ["old", "gone", "new"].map((id) => summary(id)));
  storeCurrentSummaries(new Map([["old", summary("new")], ["gone", null]]));
  assert.deepEqual(idsOf(rememberedBooks("opened")), ["new", "gone"]);
  // Until its copy has moved.
  assert.deepEqual(idsOf(rememberedBooks("kept")), ["old", "gone", "new"]);
});

test("a provisional summary is completed by the index, or else by another list", () => {
  const named = summary("a", { favourite: true, isProvisional: true });
  const [indexed, kept] = [summary("a", { hue: 1 }), summary("a", { hue: 2 })];
  const completed = (answer, others) => {
    writeStored("opened", [named]);
    writeStored("kept", others);
    storeCurrentSummaries(new Map([["a", answer]]));
    return rememberedBooks("opened")[0];
  };
  assert.deepEqual(completed(indexed, [kept]), indexed);
  assert.deepEqual(completed(undefined, [kept]), { ...kept, favourite: true });
  assert.equal(completed(undefined, []).isProvisional, true);
  assert.equal(completed(null, []).isProvisional, false);
});
