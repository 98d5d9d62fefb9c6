import { translate } from "../site.js/10-translation.js";
import { buildButton, selectAll, selectOne } from "../site.js/11-elements.js";
import { reportFailure } from "../site.js/12-notices.js";
import { loadBundle } from "../site.js/13-loading.js";
import { summariseBook } from "../site.js/20-remembered-books.js";
import { ownReadingLabel, watchOwnReading } from "../site.js/22-card-marks.js";

for (const article of selectAll("article.book")) {
  const book = summariseBook(article);
  const button = buildButton("button own", "", () =>
    loadBundle("myLibrary").then(({ showBookDialog }) => showBookDialog(book), reportFailure("needs_connection"))
  );
  button.setAttribute("aria-haspopup", "dialog");
  watchOwnReading(() => (button.textContent = ownReadingLabel(book.id) || translate("own_add")));
  selectOne(".actions", article)?.insertBefore(button, selectOne(".actions > :is(.star, progress)", article));
}
