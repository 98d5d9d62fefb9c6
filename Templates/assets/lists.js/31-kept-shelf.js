import { watchStored } from "../head.js/10-storage.js";
import { translate } from "../site.js/10-translation.js";
import { buildButton, buildElement, selectOne } from "../site.js/11-elements.js";
import { rememberedBooks } from "../site.js/20-remembered-books.js";
import { removeKeptBook } from "../site.js/22-availability.js";
import { createCard } from "../site.js/22-cards.js";
import { buildShelf, fillShelf } from "./10-shelves.js";

/** Lists the kept books as they were saved, so that one which has left the library can still be removed. */
function setUpKeptShelf() {
  const shelf = buildShelf("kept", translate("kept"));
  const opened = selectOne("#opened");
  const explanation = selectOne('[data-page="offline"] .heading');
  if (opened) opened.after(shelf);
  else if (explanation) explanation.after(buildElement("div", { class: "shelves" }, shelf));
  else return;

  /** @param {BookSummary} book */
  const removableCard = (book) => {
    const card = createCard(book);
    card.append(buildButton("more remove", translate("unkeep"), () => removeKeptBook(book.id)));
    return card;
  };
  watchStored("kept", () => fillShelf(shelf, rememberedBooks("kept").map(removableCard)));
}

setUpKeptShelf();
