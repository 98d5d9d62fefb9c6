import { translate } from "../site.js/10-translation.js";
import { buildButton, selectAll } from "../site.js/11-elements.js";
import { newRecord, recordsOf } from "../site.js/17-store.js";
import { saveBookChoices } from "../site.js/20-remembered-books.js";
import { buildShelf, cardMaker, fillShelf, watchCurrentBooks } from "./10-shelves.js";

for (const favourites of selectAll(".shelf#favourites")) {
  const clear = buildButton("more", translate("clear"), () =>
    saveBookChoices(recordsOf("opened").map(({ key }) => newRecord(key, null)))
  );
  const shelf = buildShelf("opened", translate("recently_opened"), clear);
  favourites.after(shelf);
  const makeCard = cardMaker();
  watchCurrentBooks("opened", (books) => fillShelf(shelf, books.map(makeCard)));
}
