import { translate } from "../site.js/10-translation.js";
import { buildElement, selectLinks } from "../site.js/11-elements.js";
import { bundles } from "../site.js/13-loading.js";
import { renewIndex } from "./24-manifest.js";
import { findBooks, ownersFavourites } from "./30-books.js";
import { searchLibrary } from "./33-search.js";
import { createBookRow, createPageRow } from "./41-hits.js";
import { latestSearch } from "./42-latest-search.js";

const rowsInBox = 6;

/**
 * Makes the box in the masthead a combobox that shows results as one types.
 * @param {HTMLInputElement} input
 * @param {HTMLFormElement} form
 */
export function setUpSearchBox(input, form) {
  const status = buildElement("p", { role: "status" });
  const list = buildElement("div", { id: "search-list", role: "listbox", "aria-label": translate("search_results") });
  const panel = form.appendChild(buildElement("div", { class: "search-panel" }, status, list));
  const request = () => new URLSearchParams({ q: input.value });
  let options = selectLinks("a", list);
  let chosen = -1;

  /** @param {number} index -1 for none. */
  function choose(index) {
    chosen = index;
    options.forEach((option, place) => option.setAttribute("aria-selected", String(place === index)));
    if (index < 0) return input.removeAttribute("aria-activedescendant");
    input.setAttribute("aria-activedescendant", options[index].id);
    options[index].scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Results | null} results
   * @param {string} summary
   */
  function show(results, summary) {
    const isOpen = Boolean(summary) && document.activeElement === input;
    const { books, pages } = results || {};
    options = isOpen && books && pages ? [...books.hits.map(createBookRow), ...pages.hits.map(createPageRow)] : [];
    if (options.length) {
      options.push(buildElement("a", { class: "more", href: `${form.action}?${request()}` }, translate("search_all")));
    }
    options.forEach((option, index) => {
      Object.assign(option, { id: `search-option-${index}`, tabIndex: -1 }).setAttribute("role", "option");
    });
    list.replaceChildren(...options);
    list.hidden = !options.length;
    status.textContent = isOpen ? summary : "";
    panel.classList.toggle("open", isOpen);
    input.setAttribute("aria-expanded", String(!list.hidden));
    choose(-1);
  }

  const search = latestSearch(show);
  const limits = { books: rowsInBox, pages: (/** @type {number} */ books) => Math.max(rowsInBox - books, 0) >> 1 };
  const update = () => {
    choose(-1);
    search(request(), limits);
  };
  // An empty question also drops any answer that is on its way.
  const close = () => {
    show(null, "");
    search(new URLSearchParams(), limits);
  };

  /** @param {KeyboardEvent} event */
  function handleKey(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step && !options.length) update();
    // The arrows go round the options and the text itself, which is -1.
    else if (step) choose(((chosen + step + options.length + 2) % (options.length + 1)) - 1);
    else if (event.key === "Enter" && chosen >= 0) options[chosen].click();
    else if (event.key === "Escape" && status.textContent) close();
    else if (event.key === "Escape" && !input.value) input.blur();
    else return;
    event.preventDefault();
  }

  input.setAttribute("role", "combobox");
  input.setAttribute("aria-autocomplete", "list");
  input.setAttribute("aria-controls", list.id);
  input.addEventListener("input", update);
  input.addEventListener("focus", update);
  input.addEventListener("blur", close);
  input.addEventListener("keydown", handleKey);
  // The focus stays in the text, so the panel is still there when the click lands.
  panel.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", () => setTimeout(close));
  show(null, "");
  update();
}

bundles.search = { findBooks, ownersFavourites, renewIndex, searchLibrary, setUpSearchBox };
