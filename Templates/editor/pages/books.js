// The table of any query, and what is done to the books that are selected in it.

import { bulkActions, canMerge } from "../parts/bulk.js";
import { selectControl, textControl } from "../parts/controls.js";
import { button, element, fill, heading, latest } from "../parts/elements.js";
import { Form } from "../parts/form.js";
import { attempt } from "../parts/messages.js";
import { remember } from "../parts/router.js";
import { ask } from "../parts/server.js";
import { BookTable } from "../parts/table.js";
import { fieldLabel, translate } from "../parts/text.js";

const FIRST_ROWS = 50;
const lackable = ["cover", "authors", "tags", "description", "year"];

/** @param {URLSearchParams} parameters */
function searchForm(parameters) {
  const form = new Form(
    Object.fromEntries(["query", "filter", "sort"].map((name) => [name, parameters.get(name) || ""]))
  );
  const filters = [
    ...["", "published", "withheld"].map((name) => [name, translate(`filter_${name || "all"}`)]),
    ...lackable.map((name) => [name, translate("filter_without", { name: fieldLabel(name) })]),
  ];
  const orders = [
    ["", "title"],
    ["author", "authors"],
    ["-added", "added"],
    ["-year", "year"],
    ["-rating", "rating"],
  ];
  const query = textControl({ type: "search", placeholder: translate("query_example"), autocapitalize: "none" });
  const fields = [
    form.field("query", query),
    form.field("filter", selectControl(filters)),
    form.field("sort", selectControl(orders.map(([value, name]) => [value, fieldLabel(name)]))),
  ];
  return { form, element: element("div", { class: "search", role: "search" }, ...fields, form.general) };
}

/** @type {EditorPage} */
export const page = {
  name: "books",
  icon: "M4 5h16v14H4zM4 10h16M4 14.5h16M9 5v14",
  isMain: true,
  async render(parameters) {
    const search = searchForm(parameters);
    const request = () => ({ ...search.form.values, audience: parameters.get("audience") || "" });
    const [count, bar] = [element("p", { class: "count", role: "status" }), element("div", { class: "selection" })];
    const table = new BookTable(showSelection);
    const more = button("show_more", () => attempt(loadMore));
    let total = 0;

    function showSelection() {
      const ids = [...table.selected];
      const all = button("", () => attempt(async () => table.select((await ask("books/ids", request())).ids)), "quiet");
      const actions = Object.entries(bulkActions).map(([key, run]) => {
        const action = button(key, () => attempt(() => run(ids, reload)));
        // It keeps its place, so that no button moves as books are ticked.
        if (key === "merge_books") action.setAttribute("aria-disabled", String(!canMerge(ids)));
        return action;
      });
      bar.hidden = ids.length === 0;
      more.hidden = table.rows.length >= total;
      fill(
        bar,
        element("strong", {}, translate("selected", { count: ids.length })),
        ids.length < total && fill(all, translate("select_all", { count: total })),
        button("select_none", () => table.select([]), "quiet"),
        element("div", { class: "buttons" }, ...actions)
      );
    }

    const reload = latest(
      () => ask("books", { ...request(), limit: Math.max(FIRST_ROWS, table.rows.length) }),
      (found) => {
        total = found.total;
        count.textContent = translate("book_count", { count: total });
        table.element.hidden = total === 0;
        table.show(found.books);
      }
    );

    async function loadMore() {
      const offset = table.rows.length;
      const { books } = await ask("books", { ...request(), offset });
      if (offset === table.rows.length) table.append(books);
    }

    // Enter on a ticked book leads to what can be done with it, however far down the table it is.
    table.element.addEventListener("keydown", (event) => {
      const { key, target } = event;
      const isBox = target instanceof HTMLInputElement && target.type === "checkbox";
      if (key !== "Enter" || !isBox) return;
      event.preventDefault();
      bar.querySelector("div")?.querySelector("button")?.focus();
    });
    search.element.addEventListener("input", () => {
      remember("books", request());
      // What is out of sight must not be changed by surprise.
      table.select([]);
      search.form.run(reload);
    });
    const content = [
      heading(translate("page_books"), translate("books_hint")),
      search.element,
      count,
      bar,
      table.element,
      more,
    ];
    await search.form.run(reload);
    return content;
  },
};
