import { selectControl } from "../parts/controls.js";
import { element, heading } from "../parts/elements.js";
import { Form } from "../parts/form.js";
import { change } from "../parts/messages.js";
import { OrderedRows } from "../parts/ordering.js";
import { goTo, guardChanges } from "../parts/router.js";
import { ask } from "../parts/server.js";
import { statusLabel, translate } from "../parts/text.js";

const sections = ["continue", "favourites", "recent", "lists", "tags", "untagged", "books"];
const fieldsByKind = { tag: "tags", author: "authors", series: "series", status: "status" };

/** @returns {Promise<string[][]>} Each shelf that the library could have, as the settings name it, and its label. */
async function possibleShelves() {
  const { lists } = await ask("lists");
  const shelves = sections.map((name) => [name, translate(`shelf_${name}`)]);
  for (const { slug, title } of lists) shelves.push([`list:${slug}`, translate("shelf_list", { name: title })]);
  for (const [kind, field] of Object.entries(fieldsByKind)) {
    for (const { name } of (await ask("names", { field, ranked: true, limit: 100 })).names) {
      shelves.push([
        `${kind}:${name}`,
        translate(`shelf_${kind}`, { name: kind === "status" ? statusLabel(name) : name }),
      ]);
    }
  }
  return shelves;
}

/** @type {EditorPage} */
export const page = {
  name: "front-page",
  icon: "M4 11l8-7 8 7M6 9.5V20h12V9.5",
  async render() {
    const [{ values }, shelves] = await Promise.all([ask("settings"), possibleShelves()]);
    const rows = new OrderedRows((/** @type {string} */ shelf) => {
      const name = shelves.find(([value]) => value === shelf)?.[1] || shelf;
      return { name, content: element("bdi", { class: "title" }, name) };
    });
    const form = new Form({ front_page: values.front_page });
    /** @type {EditorControl} */
    const control = { element: rows.element, get: () => rows.items, set: (items) => (rows.items = [items].flat()) };
    const choice = selectControl(shelves);
    function addShelf() {
      if (!rows.items.includes(String(choice.get()))) rows.append(String(choice.get()));
    }
    const adder = element(
      "div",
      { class: "row adder" },
      new Form().field("shelf", choice),
      element("button", { type: "button", class: "button", click: addShelf }, translate("add"))
    );
    guardChanges(() => form.isChanged);
    async function save() {
      await change("settings/save", form.changes);
      guardChanges(() => false);
      goTo("site");
    }
    return [
      heading(translate("page_front-page"), translate("front_page_hint")),
      form.render(save, [form.field("front_page", control), adder], "save"),
    ];
  },
};
