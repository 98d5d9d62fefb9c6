// site.js/74-continue-loader.js loads this bundle once the visitor has begun a book.

import { watchStored } from "../head.js/10-storage.js";
import { progressLabel, readingPosition } from "../reading.js/20-positions.js";
import { translate } from "../site.js/10-translation.js";
import { buildElement, selectAll } from "../site.js/11-elements.js";
import { recordKey } from "../site.js/15-records.js";
import { recordAt } from "../site.js/17-store.js";
import { summariseBook } from "../site.js/20-remembered-books.js";

/** @param {ReadingPosition} position Is finished if it is the end, or the book has been marked as read since. */
export function isFinished({ book, progress, time }) {
  const mark = recordAt(recordKey("status", book.id));
  return progress === 1 || (mark?.value?.status === "read" && mark.time >= time);
}

/**
 * On a book's page, a button that leads to a file which the visitor has begun says how far they are.
 * @param {HTMLElement} article
 */
function setUpContinueButtons(article) {
  for (const button of selectAll("[data-reads]", article)) {
    const { reads } = button.dataset;
    const plain = [...button.childNodes];
    const key = reads === "audio" ? "continue_listening" : button.matches(".primary") ? "continue" : "continue_pdf";
    const update = () => {
      const position = readingPosition({ book: summariseBook(article), file: reads || "" });
      if (!position || isFinished(position)) button.replaceChildren(...plain);
      else button.replaceChildren(`${translate(key)} `, buildElement("small", {}, progressLabel(position.progress)));
    };
    for (const kind of ["positions", "status"]) watchStored(kind, update);
  }
}

selectAll("article.book").forEach(setUpContinueButtons);
