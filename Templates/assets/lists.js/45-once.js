// The build prints a book once on the front page. The visitor's own shelves arrive later, and may have it too.

import { selectAll } from "../site.js/11-elements.js";

/** @param {HTMLElement} shelves */
function hideRepeats(shelves) {
  const seen = new Set();
  // The shelf of kept books stays whole, since copies are removed there.
  for (const shelf of selectAll(".shelf:not([hidden], #kept)", shelves)) {
    const cards = selectAll("li[data-id]", shelf);
    for (const card of cards) {
      card.hidden = seen.has(card.dataset.id);
      seen.add(card.dataset.id);
    }
    const count = cards.filter(({ hidden }) => !hidden).length;
    shelf.style.setProperty("--books", String(count));
    shelf.style.display = count || !cards.length ? "" : "none";
  }
}

for (const shelves of selectAll('[data-page="index"] .shelves')) {
  const observer = new MutationObserver(() => hideRepeats(shelves));
  observer.observe(shelves, { childList: true, subtree: true });
  hideRepeats(shelves);
  // A book that is starred must not vanish from under the finger.
  shelves.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.matches(".star")) observer.disconnect();
  }, true);
}
