import { badgeOf, coverOf, linkTo } from "./books.js";
import { controlFor } from "./controls.js";
import { button, element, fill, iconButton, icons } from "./elements.js";
import { Form } from "./form.js";
import { change } from "./messages.js";
import { fieldLabel, statusLabel, translate } from "./text.js";

const columns = ["title", "authors", "tags", "series", "year", "rating", "status"];

/** Books in rows, which can be selected, and whose cells are edited where they stand. */
export class BookTable {
  /** @param {() => void} onSelect */
  constructor(onSelect) {
    this.onSelect = onSelect;
    /** @type {Set<string>} */
    this.selected = new Set();
    /** @type {{ id: string, box: HTMLInputElement }[]} */
    this.rows = [];
    /** Where a range that is selected with Shift begins. */
    this.anchor = 0;
    this.all = element("input", { type: "checkbox", "aria-label": translate("select_shown") });
    this.all.addEventListener("change", () => this.select(this.all.checked ? this.rows.map(({ id }) => id) : []));
    this.body = element("tbody", { keydown: moveFocus });
    const headings = columns.map((name) => element("th", { scope: "col", class: `column-${name}` }, fieldLabel(name)));
    const head = element("tr", {}, element("td", { class: "column-box" }, element("label", {}, this.all)), ...headings);
    this.element = element("table", { class: "books" }, element("thead", {}, head), this.body);
  }

  /** @param {Iterable<string>} ids */
  select(ids) {
    this.selected = new Set(ids);
    for (const { id, box } of this.rows) box.checked = this.selected.has(id);
    this.all.checked = this.rows.length > 0 && this.rows.every(({ box }) => box.checked);
    this.onSelect();
  }

  /** @param {EditorBook[]} books */
  show(books) {
    this.rows = [];
    fill(this.body);
    this.append(books);
  }

  /** @param {EditorBook[]} books */
  append(books) {
    this.body.append(...books.map((book) => this.row(book)));
    this.select(this.selected);
  }

  /** @param {EditorBook} book */
  row(book) {
    const box = element("input", {
      type: "checkbox",
      "aria-label": translate("select_item", { name: book.values.title }),
    });
    const index = this.rows.push({ id: book.id, box }) - 1;
    box.addEventListener("click", ({ shiftKey }) => {
      const from = shiftKey ? this.anchor : index;
      for (const { id } of this.rows.slice(Math.min(from, index), Math.max(from, index) + 1)) {
        this.selected[box.checked ? "add" : "delete"](id);
      }
      this.anchor = index;
      this.select(this.selected);
    });
    const cells = columns.map((name) => element("td", { class: `column-${name}` }));
    /** @param {EditorBook} shown */
    const update = (shown) => columns.forEach((name, place) => showCell(cells[place], shown, name, update));
    update(book);
    return element("tr", {}, element("td", { class: "column-box" }, element("label", {}, box)), ...cells);
  }
}

/**
 * The up and down arrows stay in one column.
 * @param {KeyboardEvent} event
 */
function moveFocus(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const [cell, row] = [target.closest("td"), target.closest("tr")];
  if (!cell || !row || target.closest("form") || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
  event.preventDefault();
  const next = event.key === "ArrowUp" ? row.previousElementSibling : row.nextElementSibling;
  /** @type {HTMLElement | null | undefined} */ (next?.children[cell.cellIndex].querySelector(target.tagName))?.focus();
}

/**
 * @param {HTMLElement} cell
 * @param {EditorBook} book
 * @param {string} name
 * @param {(book: EditorBook) => void} update Shows the whole row anew.
 * @returns {HTMLElement}
 */
function showCell(cell, book, name, update) {
  const label = translate("edit_cell", { field: fieldLabel(name), name: book.values.title });
  const click = () => editCell(cell, book, name, update);
  if (name === "title") {
    const title = element("div", {}, linkTo(book), badgeOf(book));
    return fill(
      cell,
      element("div", { class: "book-line" }, coverOf(book), title, iconButton(icons.pencil, label, click))
    );
  }
  const value = [book.values[name]].flat().join(", ");
  const text = value && (name === "status" ? statusLabel(value) : name === "rating" ? `★ ${value}` : value);
  return fill(cell, element("button", { type: "button", class: "cell", title: label, dir: "auto", click }, text));
}

/** @type {typeof showCell} */
function editCell(cell, book, name, update) {
  const form = new Form({ [name]: book.values[name] });
  /** @param {EditorBook} shown */
  function finish(shown) {
    update(shown);
    cell.querySelector("button")?.focus();
  }
  const save = async () =>
    finish(form.isChanged ? (await change("book/save", { id: book.id, ...form.changes })).book : book);
  const editor = form.render(
    save,
    [form.field(name, controlFor(name))],
    "save",
    button("cancel", () => finish(book))
  );
  editor.addEventListener("keydown", ({ key }) => key === "Escape" && finish(book));
  editor.classList.add("cell-editor");
  cell.closest("table")?.querySelector(".cell-editor")?.remove();
  cell.append(editor);
  (form.controls[name].input || editor.querySelector("button"))?.focus();
  return cell;
}
