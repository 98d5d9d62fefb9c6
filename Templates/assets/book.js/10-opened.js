// This bundle holds what only a book's page needs. Each file starts its own feature.

import { selectAll, selectLinks } from "../site.js/11-elements.js";
import { tombstone } from "../site.js/15-records.js";
import { recordsOf, saveRecords } from "../site.js/17-store.js";
import { bookRecord, shelfLength, summariseBook } from "../site.js/20-remembered-books.js";

/** @param {HTMLElement} article */
export function rememberOpened(article) {
  const oldest = recordsOf("opened").slice(shelfLength);
  saveRecords([...oldest.map(tombstone), bookRecord("opened", summariseBook(article), {})]);
}

for (const article of selectAll("article.book")) {
  const remember = () => rememberOpened(article);
  for (const link of selectLinks(".actions .primary, .actions [data-reads], .file", article)) {
    link.addEventListener("click", remember);
    link.addEventListener("auxclick", remember);
  }
  article.addEventListener("play", remember, true);
}
