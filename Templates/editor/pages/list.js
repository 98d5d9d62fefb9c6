// One list's form.

import { coverOf, describeBook } from "../parts/books.js";
import { controlFor, selectControl, textControl } from "../parts/controls.js";
import { button, element, fill, heading, latest, section } from "../parts/elements.js";
import { Form } from "../parts/form.js";
import { change } from "../parts/messages.js";
import { OrderedRows } from "../parts/ordering.js";
import { goBack, goTo, guardChanges } from "../parts/router.js";
import { ask, Refusal } from "../parts/server.js";
import { fieldLabel, translate } from "../parts/text.js";

/** @typedef {{ block?: number, book?: EditorBook, text: string, isFixed?: boolean }} Entry With `block`, as saved. */

/** @param {Entry} entry */
function describeEntry(entry) {
  const { book } = entry;
  const label = book ? translate("comment_on", { name: book.values.title }) : translate("list_text");
  const rows = entry.text.split("\n").length;
  const placeholder = translate(book ? "comment" : "list_text");
  const text = element(
    "textarea",
    { rows, placeholder, "aria-label": label, dir: "auto", readonly: entry.isFixed },
    entry.text
  );
  text.addEventListener("input", () => Object.assign(entry, { text: text.value, block: undefined }));
  return { name: book ? book.values.title : label, content: book ? describeBook(book, text) : text };
}

/**
 * Offers the books that match what is typed, and are not in the list yet.
 * @param {OrderedRows<Entry>} rows
 */
function bookFinder(rows) {
  const form = new Form();
  const matches = element("div", { class: "matches" });
  /** @param {EditorBook} book */
  function offer(book) {
    const { title, authors } = book.values;
    function click() {
      rows.append({ book, text: "" });
      if (match.matches(":focus-visible")) form.controls.query.input?.focus();
      update();
    }
    const text = element(
      "span",
      {},
      element("bdi", {}, title),
      element("small", { class: "hint" }, authors.join(", "))
    );
    const match = element(
      "button",
      { type: "button", "aria-label": translate("add_named", { name: title }), click },
      coverOf(book),
      text
    );
    return match;
  }
  const find = latest(
    () => ask("books", { query: form.values.query, limit: rows.items.length + 6 }),
    (/** @type {{ books: EditorBook[] }} */ { books }) => {
      const listed = new Set(rows.items.map(({ book }) => book?.id));
      fill(
        matches,
        ...books
          .filter(({ id }) => !listed.has(id))
          .slice(0, 6)
          .map(offer)
      );
    }
  );
  const update = () => form.run(find);
  const field = form.field("query", textControl({ type: "search" }), { label: translate("find_book") });
  field.addEventListener("input", update);
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    matches.querySelector("button")?.click();
  });
  update();
  return element("div", { class: "finder" }, field, matches);
}

/** @type {EditorPage} */
export const page = {
  name: "list",
  parent: "lists",
  async render(parameters) {
    const slug = parameters.get("slug") || "";
    const list = slug ? await ask("list", { slug }) : { values: {}, entries: [] };
    const form = new Form(list.values);
    const rows = new OrderedRows(describeEntry);
    rows.items = list.entries;
    const entries = () =>
      rows.items.map(({ block, book, text }) => (block === undefined ? { book: book?.id, text } : { block }));
    const saved = JSON.stringify(entries());
    guardChanges(() => form.isChanged || JSON.stringify(entries()) !== saved);

    async function save() {
      const request = { slug, version: list.version, values: form.values, entries: entries() };
      const { page: path } = await change("list/save", request).catch((error) => {
        throw error.conflicts?.version ? Refusal.saying("list_conflict") : error;
      });
      guardChanges(() => false);
      goTo("site", { path });
    }
    const remove = () =>
      form.run(() => change("list/remove", { slug }).then(() => (guardChanges(() => false), goTo("lists"))));
    const orders = [
      ["", "title"],
      ["author", "authors"],
      ["year", "year"],
      ["-added", "added"],
      ["-rating", "rating"],
    ];
    const content = [
      form.field("title", controlFor("title")),
      form.field("description", textControl()),
      section(
        translate("page_books"),
        rows.element,
        button("add_text", () => rows.append({ text: "" }).querySelector("textarea")?.focus(), "quiet"),
        !list.values.query && bookFinder(rows)
      ),
      element(
        "details",
        { open: Boolean(list.values.query) },
        element("summary", {}, translate("automatic_list")),
        form.field("query", textControl({ placeholder: "tag:poetry rating:4.." }), { hint: translate("query_hint") }),
        form.field("sort", selectControl(orders.map(([value, name]) => [value, fieldLabel(name)])))
      ),
    ];
    return [
      heading(list.values.title || translate("new_list"), "", slug && button("remove_list", remove)),
      form.render(
        save,
        content,
        "save",
        button("cancel", () => goBack("lists"))
      ),
    ];
  },
};
