// site.js/74-continue-loader.js loads this bundle once the visitor has begun a book.

import { watchStored } from "../head.js/10-storage.js";
import { progressLabel, readingPosition } from "../reading.js/20-positions.js";
import { translate } from "../site.js/10-translation.js";
import { buildElement, selectAll } from "../site.js/11-elements.js";
import { summariseBook } from "../site.js/20-remembered-books.js";

/**
 * On a book's page, a button that leads to a file which the visitor has begun says how far they are.
 * @param {HTMLElement} article
 */
function setUpContinueButtons(article) {
  for (const button of selectAll("[data-reads]", article)) {
    const { reads } = button.dataset;
    const plain = [...button.childNodes];
    const key = reads === "audio" ? "continue_listening" : button.matches(".primary") ? "continue" : "continue_pdf";
    watchStored("positions", () => {
      const position = readingPosition({ book: summariseBook(article), file: reads || "" });
      if (!position || position.progress === 1) button.replaceChildren(...plain);
      else button.replaceChildren(`${translate(key)} `, buildElement("small", {}, progressLabel(position.progress)));
    });
  }
}

selectAll("article.book").forEach(setUpContinueButtons);
