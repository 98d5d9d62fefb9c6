// One book's form.

import { reasonFor } from "../parts/books.js";
import { visibilityFields } from "../parts/bulk.js";
import { areaControl, controlFor } from "../parts/controls.js";
import { CoverPicker, imageFrom } from "../parts/cover-picker.js";
import { button, element, fileButton, fill, heading, iconButton, icons, latest, section } from "../parts/elements.js";
import { differ, Form } from "../parts/form.js";
import { change, progressBar } from "../parts/messages.js";
import { address, goBack, guardChanges, showPage } from "../parts/router.js";
import { ask, site, upload } from "../parts/server.js";
import { translate } from "../parts/text.js";
import { offerOCR } from "./scans.js";

const mainFields = ["title", "subtitle", "authors", "tags", "series", "series_index", "description"];
const readingFields = ["status", "rating", "started", "finished", "favourite"];
const editionFields = ["year", "publisher", "language", "page_count", "isbn", "doi"];
const wideFields = ["title", "subtitle", "authors", "tags", "description", "aliases", "author_sort"];

/** @param {Form} form */
function noteEditor(form) {
  const control = areaControl(8);
  const preview = element("div", { class: "prose note-preview", dir: "auto", "data-caption": translate("preview") });
  const warning = element("div", { role: "status" });
  const update = latest(
    () => ask("book/preview-note", { text: control.get() }).catch(() => ({ html: "" })),
    ({ html, hasOpenComment }) => {
      // Written once, so that it is not read out again with each key.
      if (!hasOpenComment) fill(warning);
      else if (!warning.firstChild) fill(warning, element("p", { class: "callout" }, translate("open_comment")));
      // The server has left out all raw HTML, and this page's policy would run none of it.
      fill(preview, ...new DOMParser().parseFromString(html, "text/html").body.childNodes);
      for (const link of preview.querySelectorAll("a")) link.target = "_blank";
    }
  );
  const field = form.field("notes", control, { label: translate("note_label"), hint: translate("note_hint") });
  field.append(warning);
  field.addEventListener("input", update);
  if (control.get()) update();
  return element("div", { class: "note" }, field, preview);
}

/**
 * @param {{ key: string, name: string }[]} saved
 * @param {Form} form
 */
function filesEditor(saved, form) {
  const state = { attached: /** @type {File[]} */ ([]), removed: /** @type {string[]} */ ([]) };
  const list = element("ul", { class: "rows files" });
  /**
   * @param {string} name
   * @param {() => void} forget
   */
  function addRow(name, forget) {
    const remove = iconButton(icons.remove, translate("remove_item", { name }), () => (forget(), row.remove()));
    const row = list.appendChild(element("li", {}, element("bdi", {}, name), remove));
  }
  for (const { key, name } of saved) addRow(name, () => state.removed.push(key));
  const attach = fileButton("attach_file", { multiple: true }, (files) => {
    state.attached.push(...files);
    for (const file of files) addRow(file.name, () => state.attached.splice(state.attached.indexOf(file), 1));
  });
  return { state, element: section(translate("field_files"), list, attach, form.messageFor("files")) };
}

/**
 * Puts what a service knows beside each field that has something else.
 * @param {string} id
 * @param {Form} form
 * @param {CoverPicker} cover
 * @param {HTMLElement} report
 */
async function lookUp(id, form, cover, report) {
  fill(report, progressBar(translate("looking_up")));
  const found = await ask("book/look-up", { id }).finally(() => fill(report));
  const caption = translate("found_at", { name: found.source });
  const others = Object.entries(found.values || {}).filter(([name, value]) => differ(value, form.values[name]));
  for (const [name, value] of others) form.offer(name, caption, value);
  if (found.cover) {
    const image = imageFrom(found.cover);
    const take = button("use_cover", () => cover.choose(image));
    const picture = element("img", { src: URL.createObjectURL(image), alt: caption });
    fill(form.messageFor("cover"), element("div", { class: "offer" }, picture, take));
  }
  const count = others.length + (found.cover ? 1 : 0);
  const key = !found.found
    ? "found_nothing"
    : found.isDoubtful
      ? "found_doubtful"
      : count
        ? "found_count"
        : "found_same";
  fill(report, element("p", { class: "callout" }, translate(key, { count, name: found.source })));
}

/** @type {EditorPage} */
export const page = {
  name: "book",
  parent: "books",
  async render(parameters) {
    const book = await ask("book", { id: parameters.get("id") });
    const form = new Form(book.values);
    const cover = new CoverPicker(book, form);
    const files = filesEditor(book.files, form);
    /** @param {string[]} names */
    const fields = (names) =>
      element(
        "div",
        { class: "fields" },
        ...names.map((name) => form.field(name, controlFor(name), { wide: wideFields.includes(name) }))
      );
    const { attached, removed } = files.state;
    guardChanges(() => form.isChanged || cover.chosen !== undefined || attached.length + removed.length > 0);
    const leave = () => goBack("site", { path: book.page });

    async function save() {
      const batch = attached.length > 0 ? await upload(attached.map((file) => ({ name: file.name, file }))) : "";
      const request = { id: book.id, ...form.changes, ...(await cover.send()), attached: batch, removedFiles: removed };
      const saved = (await change("book/save", request)).book;
      const isMeantForAll = form.values.hidden === "no" && form.values.audience.length === 0;
      if (!(isMeantForAll && saved.withheld && ("hidden" in request.values || !book.withheld))) return leave();
      // Something else keeps it back, which the form will now say.
      await showPage(true);
      document.querySelector(".callout")?.scrollIntoView({ block: "center" });
    }

    const report = element("div", { "aria-live": "polite" });
    const reason =
      book.withheld && element("p", { class: "callout" }, translate("withheld_because"), " ", reasonFor(book.withheld));
    const content = [
      fields(mainFields),
      section(
        translate("field_hidden"),
        reason,
        element("div", { class: "fields" }, ...visibilityFields(form, book.values))
      ),
      section(translate("your_reading"), fields(readingFields), noteEditor(form)),
      section(translate("edition"), fields(editionFields)),
      files.element,
    ];
    const rest = fields(Object.keys(book.values).filter((name) => !form.controls[name]));
    content.push(element("details", {}, element("summary", {}, translate("more_fields")), rest));
    const body = element("div", { class: "book-form" }, cover.element, element("div", {}, ...content));
    return [
      heading(
        book.values.title,
        "",
        !site.offline &&
          !book.withheld &&
          button("look_up", () => form.run(() => lookUp(book.id, form, cover, report))),
        element("a", { class: "button", href: address("site", { path: book.page }) }, translate("view_page"))
      ),
      book.files.length > 0 && (await offerOCR([book.id])),
      report,
      form.render(save, [body], "save", button("cancel", leave)),
    ];
  },
};
