import { describeBook } from "../parts/books.js";
import { element, heading, newID } from "../parts/elements.js";
import { Form } from "../parts/form.js";
import { change } from "../parts/messages.js";
import { goTo } from "../parts/router.js";
import { ask } from "../parts/server.js";
import { translate } from "../parts/text.js";

/** @param {EditorBook[]} books */
function mergeForm(books) {
  const name = newID();
  const choices = books.map(({ id }, index) =>
    element("input", { type: "radio", name, value: id, checked: index === 0 })
  );
  const rows = books.map((book, index) =>
    element(
      "div",
      { class: "row" },
      describeBook(book),
      element("label", { class: "check" }, choices[index], translate("keep_this"))
    )
  );
  async function merge() {
    const ids = [...choices]
      .sort((one, other) => Number(other.checked) - Number(one.checked))
      .map(({ value }) => value);
    await change("duplicates/merge", { ids });
    goTo("duplicates");
  }
  return element("div", { class: "panel" }, new Form().render(merge, rows, "merge"));
}

/** @type {EditorPage} */
export const page = {
  name: "duplicates",
  icon: "M8 8h12v12H8zM16 8V4H4v12h4",
  async render(parameters) {
    const ids = parameters.get("ids");
    const groups = ids ? [(await ask("books", { ids: JSON.parse(ids) })).books] : (await ask("duplicates")).groups;
    const none = groups.length === 0 && element("p", { class: "empty" }, translate("no_duplicates"));
    return [heading(translate("page_duplicates"), translate("merge_hint")), none, ...groups.map(mergeForm)];
  },
};
