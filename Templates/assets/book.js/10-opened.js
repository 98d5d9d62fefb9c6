// This bundle holds what only a book's page needs. Each file starts its own feature.

import { writeStored } from "../head.js/10-storage.js";
import { selectAll, selectLinks } from "../site.js/11-elements.js";
import { rememberedBooksExcept, shelfLength, summariseBook } from "../site.js/20-remembered-books.js";

/** @param {HTMLElement} article */
export function rememberOpened(article) {
  const book = summariseBook(article);
  writeStored("opened", [book, ...rememberedBooksExcept("opened", book.id)].slice(0, shelfLength));
}

for (const article of selectAll("article.book")) {
  const remember = () => rememberOpened(article);
  for (const link of selectLinks(".actions .primary, .actions [data-reads], .file", article)) {
    link.addEventListener("click", remember);
    link.addEventListener("auxclick", remember);
  }
  article.addEventListener("play", remember, true);
}
