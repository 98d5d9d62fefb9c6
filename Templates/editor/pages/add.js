// Adding books, and what came of it.

import { describeBook, linkTo, rowsOf } from "../parts/books.js";
import { areaControl, controlFor, listControl } from "../parts/controls.js";
import { button, element, fileButton, fill, heading, section } from "../parts/elements.js";
import { Form, showDialog } from "../parts/form.js";
import { change, describeProblem, problemsOf, progressBar } from "../parts/messages.js";
import { address, goTo } from "../parts/router.js";
import { ask, Refusal, upload } from "../parts/server.js";
import { translate } from "../parts/text.js";
import { offerOCR } from "./scans.js";

/** @typedef {EditorBook & { twins: EditorBook[], wasKnown: boolean }} NewBook */

/** One entry for each addition, the latest first. It outlives a visit to a new book's form. */
const results = element("div", { class: "results", "aria-live": "polite" });
/** The tags and audiences that the page gives to every new book. */
let shared = new Form();
/** @type {Map<HTMLElement, NewBook[]>} The lists of books in `results`. */
const shownBooks = new Map();

addEventListener("editor:reverted", () => {
  fill(results);
  shownBooks.clear();
});

/** Shows the books that were added as they are now, since they may have been edited. */
async function refreshResults() {
  for (const [list, books] of shownBooks) {
    const ids = books.flatMap((book) => [book, ...book.twins]).map(({ id }) => id);
    /** @type {EditorBook[]} */
    const found = [];
    try {
      while (found.length < ids.length) found.push(...(await ask("books", { ids: ids.slice(found.length) })).books);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // One has left the library, so this is no longer what came of the addition.
      fill(list);
      shownBooks.delete(list);
      continue;
    }
    const byID = new Map(found.map((book) => [book.id, book]));
    const present = (/** @type {EditorBook} */ book) => byID.get(book.id) || book;
    const rows = books.map((book) => describeNewBook({ ...book, ...present(book), twins: book.twins.map(present) }));
    fill(list, rowsOf(rows));
  }
}

/** @param {NewBook} book */
function describeNewBook(book) {
  const href = address("duplicates", { ids: JSON.stringify([...book.twins, book].map(({ id }) => id)) });
  const twins = book.twins.flatMap((twin) => [" ", linkTo(twin)]);
  const compare = element("a", { href }, translate("compare"));
  return describeBook(
    book,
    book.wasKnown && element("p", { class: "callout" }, translate("joined_book")),
    twins.length > 0 && element("p", { class: "callout" }, translate("likely_duplicate"), ...twins, " · ", compare)
  );
}

/**
 * @param {object} request
 * @param {HTMLElement} [entry]
 * @returns {Promise<boolean>} Whether all of it was added.
 */
async function add(request, entry = element("div")) {
  results.prepend(fill(entry, progressBar(translate("reading_books"))));
  try {
    const { books, problems } = await change("add", request);
    const offer = await offerOCR(books.map((/** @type {EditorBook} */ { id }) => id));
    const list = element("div", {}, rowsOf(books.map(describeNewBook)));
    shownBooks.set(list, books);
    fill(entry, ...problems.map(describeProblem), offer, list);
    entry.scrollIntoView({ block: "nearest" });
    return books.length > 0 && problems.length === 0;
  } catch (error) {
    fill(entry, ...problemsOf(error).map(describeProblem));
    return false;
  }
}

/** @param {import("../parts/server.js").NamedFile[]} files */
export async function addFiles(files) {
  const visible = files.filter(({ name }) => !/(^|\/)\./.test(name));
  if (visible.length === 0) return;
  if (document.body.dataset.page !== "add") {
    shared = new Form();
    goTo("add");
  }
  // Read now, since the owner may leave the page while the files are sent.
  const details = shared.values;
  const entry = element("div", {}, progressBar(translate("uploading", { name: visible[0].name })));
  results.prepend(entry);
  const warn = (/** @type {Event} */ event) => event.preventDefault();
  addEventListener("beforeunload", warn);
  try {
    const batch = await upload(visible, (name, share) =>
      fill(entry, progressBar(translate("uploading", { name }), share))
    );
    await add({ ...details, batch }, entry);
  } catch (error) {
    fill(entry, ...problemsOf(error).map(describeProblem));
  }
  removeEventListener("beforeunload", warn);
}

function askForPaperBook() {
  const form = new Form();
  const fields = ["title", "authors"].map((name) => form.field(name, controlFor(name)));
  showDialog(
    translate("add_by_title"),
    form,
    fields,
    "add",
    async () => form.values.title.trim() && add({ ...shared.values, ...form.values })
  );
}

/** @type {EditorPage} */
export const page = {
  name: "add",
  icon: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 8v8M8 12h8",
  isMain: true,
  async render() {
    /** @param {File[]} files */
    const use = (files) => addFiles(files.map((file) => ({ name: file.webkitRelativePath || file.name, file })));
    const choosers = [
      fileButton("choose_files", { multiple: true }, use, "primary"),
      fileButton("choose_folder", { webkitdirectory: true }, use),
    ];
    shared = new Form();
    const options = [
      shared.field("tags", listControl("tags")),
      shared.field("audience", listControl("audience"), { hint: translate("audience_hint") }),
    ];
    const form = new Form();
    const typed = form.field("typed", areaControl(2), { hint: translate("typed_hint") });
    async function addTyped() {
      if (form.values.typed.trim() && (await add({ ...shared.values, typed: form.values.typed.split("\n") })))
        form.controls.typed.set("");
    }

    await refreshResults();
    return [
      heading(translate("add_books")),
      element(
        "div",
        { class: "drop-zone" },
        element("p", {}, translate("drop_hint")),
        element("div", { class: "buttons" }, ...choosers)
      ),
      element(
        "details",
        {},
        element("summary", {}, translate("for_new_books")),
        element("div", { class: "fields" }, ...options)
      ),
      results,
      section(
        translate("without_file"),
        form.render(addTyped, [typed], "add", button("add_by_title", askForPaperBook))
      ),
    ];
  },
};
