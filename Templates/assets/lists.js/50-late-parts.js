// Loads what only some visits to a list have a use for.

import { isInPane, watchView } from "../head.js/20-appearance.js";
import { selectOne } from "../site.js/11-elements.js";
import { loadBundle } from "../site.js/13-loading.js";

if (document.body.dataset.page === "favourites") loadBundle("myLibrary").catch(console.warn);

function loadSplitViewIfShown() {
  const isShown = document.documentElement.dataset.view === "list" || location.hash.startsWith("#book=");
  if (isShown) loadBundle("listView").catch(console.warn);
}

if (!isInPane && selectOne(".browsing main")) {
  watchView(loadSplitViewIfShown);
  addEventListener("popstate", loadSplitViewIfShown);
}
