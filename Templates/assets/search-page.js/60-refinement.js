// Sorts and filters a list on its own page, with the form and the results that search.html has.

import { translate } from "../site.js/10-translation.js";
import { buildElement } from "../site.js/11-elements.js";
import { bundles } from "../site.js/13-loading.js";
import { loadBrowsing, withIndex } from "../search.js/24-manifest.js";
import { runSearchPage } from "./52-page.js";

/** Each order, with the keys of its field's name and of its direction. */
const sortOrders = [
  ["title", "sort_title", "a_to_z"], ["-title", "sort_title", "sort_z_to_a"],
  ["author", "author", "a_to_z"], ["-author", "author", "sort_z_to_a"],
  ["-year", "year", "sort_newest"], ["year", "year", "sort_oldest"],
  ["-added", "added", "sort_newest"], ["added", "added", "sort_oldest"],
  ["-rating", "rating", "sort_highest"], ["rating", "rating", "sort_lowest"],
  ["-finished", "finished", "sort_newest"], ["finished", "finished", "sort_oldest"],
];

/** @param {Browsing} browsing */
function buildRefinementForm({ orders }) {
  const options = sortOrders
    .filter(([, field]) => field === "sort_title" || orders[field])
    .map(([value, field, direction]) => new Option(`${translate(field)} · ${translate(direction)}`, value));
  const [search, ordering] = [translate("search"), translate("ordering")];
  const sort = buildElement("select", { name: "sort", "aria-label": ordering }, new Option(ordering, ""), ...options);
  return buildElement(
    "form",
    { class: "search-form", id: "search-form", autocomplete: "off" },
    buildElement("input", { type: "search", name: "q", "aria-label": search, placeholder: search }),
    buildElement("div", { class: "filters" }, sort),
    buildElement("div", { class: "chips" }),
    ...["tag", "author"].map((kind) => buildElement("datalist", { id: `${kind}-names` }))
  );
}

function buildFindings() {
  const finders = ["tag", "author"].map((kind) => {
    const names = { "aria-label": translate(kind), placeholder: translate("search") };
    const owners = { form: "search-form", list: `${kind}-names` };
    return buildElement("input", { id: `filter-${kind}`, hidden: "", ...owners, ...names });
  });
  const sections = [["books", "books"], ["pages", "search_inside"]].map(([name, heading]) =>
    buildElement(
      "section",
      { class: "results", id: `found-${name}`, hidden: "" },
      buildElement("h2", { class: "rubric" }, translate(heading)),
      buildElement("ol", name === "books" ? { class: "cards" } : {}),
      buildElement("button", { class: "button", type: "button" }, translate(`search_more_${name}`))
    )
  );
  const summary = buildElement("summary", {}, translate("search_filters"));
  const status = buildElement("p", { class: "count", id: "search-status", role: "status" });
  const panel = buildElement("details", { id: "narrow" }, summary, ...finders);
  return buildElement("div", { class: "findings" }, panel, buildElement("div", {}, status, ...sections));
}

/** @param {HTMLAnchorElement} link */
async function addRefinement(link) {
  const sheet = buildElement("link", { rel: "stylesheet", href: link.dataset.styles || "" });
  const styled = new Promise((resolve, reject) => Object.assign(sheet, { onload: resolve, onerror: reject }));
  document.head.append(sheet);
  const [browsing] = await Promise.all([withIndex(loadBrowsing), styled]);
  const form = buildRefinementForm(browsing);
  link.parentElement?.after(buildElement("div", { class: "refinement" }, form, buildFindings()));
  runSearchPage(form, new URLSearchParams(link.search));
}

/** @type {Promise<void> | null} */
let refinement = null;
/** What the address held when the form was last put away. */
let lastQuery = location.search;

/** @param {HTMLAnchorElement} link Leads to the list's books on the search page. */
export async function toggleRefinement(link) {
  refinement = refinement || addRefinement(link);
  await refinement.catch((error) => {
    refinement = null;
    throw error;
  });
  const isOpen = Boolean(link.closest("main")?.classList.toggle("refining"));
  link.setAttribute("aria-expanded", String(isOpen));
  if (!isOpen) lastQuery = location.search;
  history.replaceState(history.state, "", location.pathname + (isOpen ? lastQuery : ""));
}

bundles.searchPage = { runSearchPage, toggleRefinement };
