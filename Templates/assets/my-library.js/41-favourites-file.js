// Export and import, in the formats of Content/favourites.txt.

import { translate } from "../site.js/10-translation.js";
import { buildButton, buildFileChooser, downloadText, selectOne } from "../site.js/11-elements.js";
import { reportFailure, showNotice } from "../site.js/12-notices.js";
import { loadBundle } from "../site.js/13-loading.js";
import { mergeRecords } from "../site.js/17-store.js";
import { rememberedBooks } from "../site.js/20-remembered-books.js";
import { favouriteChanges } from "../site.js/20-visitor-favourites.js";
import { favouritesEntries, favouritesText, starsAfterImport } from "./40-favourites-entries.js";

async function exportFavourites() {
  const { findBooks, ownersFavourites } = await loadBundle("search");
  const starred = await findBooks(rememberedBooks("starred").map(({ id }) => id));
  const text = favouritesText([...(await ownersFavourites()), ...starred], favouriteChanges());
  downloadText("favourites.txt", "text/plain", text);
}

/** @param {File} file */
async function importFavourites(file) {
  const largestFile = 4e6;
  if (file.size > largestFile) throw new Error(`${file.name} is too large to be a list of favourites`);
  const entries = favouritesEntries(await file.text());
  const { findBooks, ownersFavourites } = await loadBundle("search");
  const found = await findBooks(entries, true);
  const books = new Map(found.flatMap((book) => (book ? [[book.id, book]] : [])));
  const unknown = entries.filter((_, index) => !found[index]);
  const report = [translate("imported", { count: books.size })];
  if (unknown.length) {
    const examples = unknown.slice(0, 5).map((entry) => entry.slice(0, 60));
    report.push(translate("not_imported", { count: unknown.length, entries: examples.join("; ") }));
  }
  if (books.size && !(await mergeRecords(starsAfterImport(books, await ownersFavourites())))) {
    report.push(translate("no_storage"));
  }
  showNotice(report.join(" "));
}

selectOne('[data-page="favourites"] .toolbar')?.append(
  buildButton("button", translate("export"), () => exportFavourites().catch(reportFailure("export_failed"))),
  ...buildFileChooser(translate("import"), ".txt,.json,.plist,text/plain", (file) =>
    importFavourites(file).catch(reportFailure("import_failed"))
  )
);
