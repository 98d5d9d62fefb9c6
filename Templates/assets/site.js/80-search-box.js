// All that search costs a page until it is used. The rest is in the search bundle.

import { selectOne } from "./11-elements.js";
import { reportFailure } from "./12-notices.js";
import { loadBundle } from "./13-loading.js";

export function setUpSearch() {
  const pageForm = selectOne(".search-form");
  const form = pageForm || selectOne(".search-box");
  const input = form && form.querySelector("input");
  if (!(form instanceof HTMLFormElement && input)) return;

  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("textarea, input:not([type=checkbox])");
    // Many keyboards need Shift for a slash.
    if (event.key !== "/" || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    input.focus();
    input.select();
  });

  const start = async () => {
    try {
      const { setUpSearchBox } = await loadBundle("search");
      if (pageForm) (await loadBundle("searchPage")).runSearchPage(form);
      else setUpSearchBox(input, form);
    } catch (error) {
      reportFailure("search_failed")(error);
      form.addEventListener("input", start, { once: true });
    }
  };
  if (pageForm || document.activeElement === input) start();
  else input.addEventListener("focus", start, { once: true });
}
