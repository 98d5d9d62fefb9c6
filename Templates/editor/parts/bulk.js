// What can be done to many books at once. Each resolves when it has asked, and calls `done` when it is saved.

import { choiceControl, controlFor, listControl, selectControl } from "./controls.js";
import { element, fill } from "./elements.js";
import { Form, showDialog } from "./form.js";
import { change } from "./messages.js";
import { goTo } from "./router.js";
import { ask } from "./server.js";
import { fieldLabel, translate } from "./text.js";

/** @typedef {(ids: string[], done: () => Promise<void>) => Promise<void>} BulkAction */

const sharedFields = ["status", "rating", "favourite", "authors", "series", "publisher", "year", "language", "license"];

/**
 * Everyone, some audiences, or nobody: two fields of a book, shown as one choice.
 * @param {Form} form
 * @param {{ hidden: string, audience: string[] }} saved
 */
export function visibilityFields(form, { hidden, audience }) {
  const choice = choiceControl(["everyone", "audience", "hidden"].map((name) => [name, translate(`for_${name}`)]));
  const audiences = listControl("audience");
  choice.set(hidden === "yes" ? "hidden" : audience.length > 0 ? "audience" : "everyone");
  const isHidden = { element: choice.element, get: () => (choice.get() === "hidden" ? "yes" : "no"), set() {} };
  // An audience that has no name yet is sent as nothing, which is refused, and not as everyone.
  const get = () =>
    choice.get() === "everyone" ? [] : audiences.get().length || isHidden.get() === "yes" ? audiences.get() : "";
  const named = form.field("audience", { ...audiences, get }, { hint: translate("audience_hint"), wide: true });
  const update = () => (named.hidden = choice.get() !== "audience");
  choice.element.addEventListener("change", update);
  update();
  return [form.field("hidden", isHidden, { label: translate("who_sees"), wide: true }), named];
}

/**
 * @param {string} key Of the dialog's title.
 * @param {(form: Form) => { content: Node[], values: () => object }} build
 * @returns {BulkAction}
 */
function assigning(key, build) {
  return async (ids, done) => {
    const form = new Form();
    const { content, values } = build(form);
    const count = element("p", { class: "hint" }, translate("selected", { count: ids.length }));
    const save = () => change("books/save", { ids, values: values() }).then(done);
    showDialog(translate(key), form, [count, ...content], "save", save);
  };
}

/** @type {BulkAction} */
async function addToList(ids, done) {
  /** @type {{ lists: { slug: string, title: string, query: string | null }[] }} */
  const { lists } = await ask("lists");
  const options = lists.filter(({ query }) => !query).map(({ slug, title }) => [slug, title]);
  const form = new Form();
  const list = form.field("list", selectControl([...options, ["", translate("new_list")]]));
  const title = form.field("title", controlFor("title"));
  const update = () => (title.hidden = form.values.list !== "");
  list.addEventListener("change", update);
  update();
  showDialog(translate("add_to_list"), form, [list, title], "save", () => {
    const { list: slug, title } = form.values;
    const made = { values: { title }, entries: ids.map((book) => ({ book })) };
    return (slug ? change("list/append", { slug, ids }) : change("list/save", made)).then(done);
  });
}

/** @type {Record<string, BulkAction>} By the key of each one's label. */
export const bulkActions = {
  change_tags: assigning("change_tags", (form) => ({
    content: [
      form.field("tags+", listControl("tags"), { label: translate("tags_to_add") }),
      form.field("tags-", listControl("tags"), { label: translate("tags_to_remove") }),
    ],
    values: () => form.changes.values,
  })),
  change_field: assigning("change_field", (form) => {
    const chooser = form.field("field", selectControl(sharedFields.map((name) => [name, fieldLabel(name)])));
    const slot = element("div");
    const update = () => fill(slot, form.field(form.values.field, controlFor(form.values.field)));
    chooser.addEventListener("change", update);
    update();
    return { content: [chooser, slot], values: () => ({ [form.values.field]: form.values[form.values.field] }) };
  }),
  add_to_list: addToList,
  hide_or_show: assigning("hide_or_show", (form) => ({
    content: visibilityFields(form, { hidden: "yes", audience: [] }),
    values: () => (form.values.hidden === "yes" ? { hidden: "yes" } : form.values),
  })),
  merge: async (ids) => goTo("duplicates", { ids: JSON.stringify(ids.slice(0, 20)) }),
};
