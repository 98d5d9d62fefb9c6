// Renaming and merging tags, authors and series.

import { rowsOf } from "../parts/books.js";
import { textControl } from "../parts/controls.js";
import { button, element, fill, heading, latest } from "../parts/elements.js";
import { Form, showDialog } from "../parts/form.js";
import { change } from "../parts/messages.js";
import { address } from "../parts/router.js";
import { ask, Refusal } from "../parts/server.js";
import { fieldLabel, translate } from "../parts/text.js";

/** @type {Record<string, string>} What a query calls each field. */
const queryFields = { tags: "tag", authors: "author", series: "series" };

/**
 * @param {string} field
 * @param {string} from
 * @param {() => Promise<void>} done
 */
function askForName(field, from, done) {
  const form = new Form({ to: from });
  const name = form.field("to", textControl({}, field), { hint: translate("rename_hint") });
  /** @param {string} to */
  const rename = (to) => change("names/rename", { field, from, to }).then(done);
  const remove = button(
    "remove_everywhere",
    () => form.run(() => rename("").then(() => remove.closest("dialog")?.close())),
    "quiet"
  );
  showDialog(from, form, [name, remove], "save", async () => {
    if (!form.values.to.trim()) throw Refusal.saying("name_needed");
    await rename(form.values.to);
  });
  name.querySelector("input")?.select();
}

/** @type {EditorPage} */
export const page = {
  name: "names",
  icon: "M4 4h8l8 8-8 8-8-8zM8.5 8.5h.01",
  async render(parameters) {
    const field = Object.keys(queryFields).find((name) => name === parameters.get("field")) || "tags";
    const [form, list] = [new Form(), element("div")];
    /** @param {{ name: string, count: number }} group */
    function describe({ name, count }) {
      const href = address("books", { query: `${queryFields[field]}:="${name}"` });
      const rename = button("rename_or_merge", () => askForName(field, name, reload));
      rename.setAttribute("aria-label", `${translate("rename_or_merge")}: ${name}`);
      const books = element("a", { class: "hint", href }, translate("book_count", { count }));
      return element(
        "div",
        { class: "row" },
        element("div", {}, element("bdi", { class: "title" }, name), books),
        rename
      );
    }
    const reload = latest(
      () => ask("names", { field, text: form.values.query }),
      ({ names, total }) => {
        const rest = total - names.length;
        const note = (rest > 0 || total === 0) && translate(total ? "more_names" : "nothing_here", { count: rest });
        fill(list, rowsOf(names.map(describe)), note && element("p", { class: "count" }, note));
      }
    );
    const filter = form.field("query", textControl({ type: "search" }));
    filter.addEventListener("input", () => form.run(reload));
    const tabs = Object.keys(queryFields).map((name) =>
      element(
        "a",
        { href: address("names", { field: name }), "aria-current": name === field && "true" },
        fieldLabel(name)
      )
    );
    await reload();
    return [heading(translate("page_names")), element("div", { class: "tabs" }, ...tabs), filter, list];
  },
};
