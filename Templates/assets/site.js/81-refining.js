// All that "Sort and filter" costs a list until it is used. The rest is in search-page.js.

import { plainlyClickedLink, selectLinks } from "./11-elements.js";
import { reportFailure } from "./12-notices.js";
import { loadBundle } from "./13-loading.js";

for (const link of selectLinks(".toolbar > .refine[data-styles]")) {
  const toggle = () =>
    loadBundle("search")
      .then(() => loadBundle("searchPage"))
      .then(({ toggleRefinement }) => toggleRefinement(link))
      .catch(reportFailure("search_failed"));
  link.addEventListener("click", (event) => {
    if (!plainlyClickedLink(event)) return;
    event.preventDefault();
    toggle();
  });
  if (/[?&](q|sort|tag|author)=/.test(location.search)) toggle();
}
