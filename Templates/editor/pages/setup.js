// In a folder with no site: where the books are, what was found there, and making the site.

import { rowsOf } from "../parts/books.js";
import { flagControl, textControl } from "../parts/controls.js";
import { button, element, fill, heading, icon, icons, part, section } from "../parts/elements.js";
import { Form } from "../parts/form.js";
import { describeProblem } from "../parts/messages.js";
import { goTo } from "../parts/router.js";
import { ask, Refusal, site } from "../parts/server.js";
import { translate } from "../parts/text.js";
import { describeReaders, describeWithheld } from "./publication.js";
import { chooseAccess } from "./publish.js";
import { languageControl } from "./settings.js";

/** @param {import("../parts/elements.js").Child[]} content */
function showStep(content) {
  const title = fill(part("page"), ...content).querySelector("h1");
  title?.setAttribute("tabindex", "-1");
  title?.focus();
}

/**
 * The folders of the machine on which hbsite runs, of which a browser's own dialog would not tell the path.
 * @param {Form} form
 */
function folderBrowser(form) {
  const list = element("div", { class: "folders" });
  const place = element("p", { class: "place", role: "status" });
  /**
   * @param {string} source
   * @param {boolean} isChosen
   */
  async function open(source, isChosen) {
    if (isChosen) form.controls.source.set(source);
    const { path, parent, entries } = await ask("setup/folder", { source });
    const up = parent ? [{ name: translate("folder_up"), path: parent, isFolder: true, isUp: true }] : [];
    const hadFocus = list.contains(document.activeElement);
    const none = entries.length === 0 && element("p", { class: "hint" }, translate("no_folders"));
    fill(place, translate("folder_shown", { name: path }));
    fill(list, ...[...up, ...entries].map(describe), none);
    if (hadFocus) list.querySelector("button")?.focus();
  }
  /** @param {{ name: string, path: string, isFolder: boolean, hasBooks?: boolean, isUp?: boolean }} entry */
  function describe({ name, path, isFolder, hasBooks, isUp }) {
    const sign = icon(isUp ? icons.previous : isFolder ? icons.folder : icons.file);
    const badge = hasBooks && element("span", { class: "badge" }, translate("has_books"));
    return element(
      "button",
      { type: "button", click: () => form.run(() => open(path, true)) },
      sign,
      element("bdi", {}, name),
      badge
    );
  }
  form.run(() => open(form.values.source, false));
  return element("div", {}, place, list);
}

/** @param {string} [source] */
function sourceStep(source = "") {
  const form = new Form({ source });
  const field = form.field("source", textControl({ dir: "ltr", autocapitalize: "none" }), {
    hint: translate("source_hint"),
  });
  async function survey() {
    const { source } = form.values;
    if (!source.trim()) throw Refusal.saying("source_needed");
    showStep(reviewStep(source, await ask("setup/survey", { source })));
  }
  const empty = button("start_empty", () => showStep(reviewStep("")));
  return [
    heading(translate("where_books"), translate("setup_hint")),
    form.render(survey, [field, folderBrowser(form)], "continue", empty),
  ];
}

/**
 * @param {string} source
 * @param {any} [found]
 */
function reviewStep(source, found) {
  const form = new Form({ title: translate("usual_title"), language: document.documentElement.lang });
  const shown = found && found.count - found.withheldCount;
  const readers = element("div", { "aria-live": "polite" });
  const privacy = form.field("private", flagControl());
  const isPrivate = () => form.values.private === "yes";
  const showReaders = () => fill(readers, describeReaders(found?.outgoing, isPrivate()));
  privacy.addEventListener("change", showReaders);
  showReaders();
  const content = [
    element("div", { class: "callout readers" }, readers, privacy),
    found &&
      section(
        translate("published_count", { count: shown }),
        element("p", {}, found.titles.join(" · "), shown > found.titles.length && " …")
      ),
    found &&
      section(
        translate("withheld_count", { count: found.withheldCount }),
        rowsOf(found.withheld.map(describeWithheld))
      ),
    found?.warnings.length > 0 && section(translate("page_problems"), ...found.warnings.map(describeProblem)),
    section(translate("your_library"), form.field("title", textControl()), form.field("language", languageControl())),
    element("p", { class: "hint" }, translate("made_in", { name: site.folder })),
  ];
  async function start() {
    await ask("setup/start", { source, ...form.values });
    if (isPrivate()) await chooseAccess("private");
    else goTo(source ? "site" : "add");
  }
  return [
    heading(found ? translate("found_books", { count: found.count }) : translate("start_empty"), source),
    form.render(
      start,
      content,
      "make_library",
      button("back", () => showStep(sourceStep(source)))
    ),
  ];
}

/** @type {EditorPage} */
export const page = { name: "setup", render: async () => sourceStep() };
