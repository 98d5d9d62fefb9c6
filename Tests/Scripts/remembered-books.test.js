import { root, storage } from "./page.js";
import assert from "node:assert/strict";
import test from "node:test";
import { storagePrefix, writeStored } from "../../Templates/assets/head.js/10-storage.js";
import { newRecord, saveRecords } from "../../Templates/assets/site.js/17-store.js";
import { bookSlug, rememberedBooks } from "../../Templates/assets/site.js/20-remembered-books.js";
import { favouriteChanges, setFavourite } from "../../Templates/assets/site.js/20-visitor-favourites.js";
import { idsOf, summary } from "./books.js";

test("what is damaged, or leads out of the site, is passed over", () => {
  writeStored("kept", [null, { id: "a" }, summary("b", { url: "https://example.org/" }), summary("c")]);
  assert.deepEqual(idsOf(rememberedBooks("kept")), ["c"]);
  storage.set(`${storagePrefix}kept`, "[{");
  assert.deepEqual(rememberedBooks("kept"), []);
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

test("a book has a provisional summary until the index has given one", () => {
  setFavourite(summary("a", { hue: 1 }), true);
  assert.equal(rememberedBooks("starred")[0].isProvisional, true);
  saveRecords([newRecord("summaries/a", summary("a", { hue: 2 }))]);
  assert.deepEqual(rememberedBooks("starred")[0], summary("a", { hue: 2 }));
});
