// What can be done to many books at once. Each resolves when it has asked, and calls `done` when it is saved.

import { choiceControl, controlFor, listControl, selectControl } from "./controls.js";
import { element, fill } from "./elements.js";
import { Form, showDialog } from "./form.js";
import { change } from "./messages.js";
import { goTo } from "./router.js";
import { ask, Refusal } from "./server.js";
import { fieldLabel, translate } from "./text.js";

/** @typedef {(ids: string[], done: () => Promise<void>) => Promise<void>} BulkAction */

const MERGE_LIMIT = 20;
const sharedFields = ["status", "rating", "favourite", "authors", "series", "publisher", "year", "language", "license"];

/**
 * Everyone, some audiences, or nobody: two fields of a book, shown as one choice.
 * @param {Form} form
 * @param {{ hidden?: string, audience?: string[] }} saved Empty for books that differ, where nothing is chosen yet.
 */
export function visibilityFields(form, { hidden, audience = [] }) {
  const choice = choiceControl(["everyone", "audience", "hidden"].map((name) => [name, translate(`for_${name}`)]));
  const audiences = listControl("audience");
  audiences.set(audience);
  if (hidden) choice.set(hidden === "yes" ? "hidden" : audience.length > 0 ? "audience" : "everyone");
  const flag = () => choice.get() && (choice.get() === "hidden" ? "yes" : "no");
  const isHidden = { element: choice.element, get: flag, set() {} };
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
    const save = async () => change("books/save", { ids, values: values() }).then(done);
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

/** @type {BulkAction} */
async function hideOrShow(ids, done) {
  const saved = await ask("books/visibility", { ids });
  const differs = saved.hidden ? [] : [element("p", { class: "callout" }, translate("visibility_differs"))];
  await assigning("hide_or_show", (form) => ({
    content: [...differs, ...visibilityFields(form, saved)],
    values() {
      if (!form.values.hidden) throw Refusal.saying("choice_needed");
      return form.values.hidden === "yes" ? { hidden: "yes" } : form.values;
    },
  }))(ids, done);
}

/** @param {string[]} ids */
export function canMerge(ids) {
  return ids.length > 1 && ids.length <= MERGE_LIMIT;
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
  hide_or_show: hideOrShow,
  async merge_books(ids) {
    if (!canMerge(ids)) throw Refusal.saying("merge_needs", { count: MERGE_LIMIT });
    goTo("duplicates", { ids: JSON.stringify(ids) });
  },
};
