import { translate } from "../site.js/10-translation.js";
import { buildButton, selectAll } from "../site.js/11-elements.js";
import { saveChoice } from "../site.js/12-notices.js";
import { buildShelf, cardMaker, fillShelf, watchCurrentBooks } from "./10-shelves.js";

for (const favourites of selectAll(".shelf#favourites")) {
  const clear = buildButton("more", translate("clear"), () => saveChoice("opened", []));
  const shelf = buildShelf("opened", translate("recently_opened"), clear);
  favourites.after(shelf);
  const makeCard = cardMaker();
  watchCurrentBooks("opened", (books) => fillShelf(shelf, books.map(makeCard)));
}
