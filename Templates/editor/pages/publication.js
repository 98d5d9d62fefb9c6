// What a build would publish, and what it would keep back.

import { describeBook, reasonFor, rowsOf } from "../parts/books.js";
import { button, element, fill, heading, pageButton, section } from "../parts/elements.js";
import { attempt } from "../parts/messages.js";
import { address, goTo } from "../parts/router.js";
import { ask, site } from "../parts/server.js";
import { translate } from "../parts/text.js";
import { listProblems } from "./problems.js";
import { chooseAccess } from "./publish.js";

/** @param {{ reason: string }} withheld */
function reason(withheld) {
  return element("p", { class: "hint" }, reasonFor(withheld));
}

/**
 * Who can download the books, and how much they get.
 * @param {Record<string, number> | undefined} outgoing How many `files`, `notes` and `lists`, if any.
 * @param {boolean} isPrivate
 * @param {string} [audience]
 */
export function describeReaders(outgoing, isPrivate, audience = "") {
  const readers = audience ? "readers_group" : isPrivate ? "readers_private" : "readers_everyone";
  const kinds = Object.entries(outgoing || {});
  const counts = kinds.map(([kind, count]) => [kind, translate(`outgoing_${kind}`, { count })]);
  const who = element("strong", {}, translate(readers, { name: audience }));
  return element("p", {}, who, " ", outgoing && translate("outgoing", Object.fromEntries(counts)));
}

/** @param {{ title: string, reason: string }} thing */
export function describeWithheld(thing) {
  return element("div", {}, element("bdi", { class: "title" }, thing.title), reason(thing));
}

/**
 * @param {"published" | "withheld"} filter
 * @param {string} audience
 * @param {Node[]} [others]
 */
async function bookSection(filter, audience, others = []) {
  /** @type {{ total: number, books: EditorBook[] }} */
  const { total, books } = await ask("books", { filter, audience, limit: 30 });
  const rows = books.map((book) => describeBook(book, filter === "withheld" && book.withheld && reason(book.withheld)));
  const all = element(
    "a",
    { class: "button", href: address("books", { filter, audience }) },
    translate("show_in_table")
  );
  const made = section(
    translate(`${filter}_count`, { count: total }),
    rowsOf([...rows, ...others]),
    total > books.length && all
  );
  made.dataset.filter = filter;
  return made;
}

/** An error that the owner's view passes over still stops a real build. */
function obstacles() {
  const slot = element("div", { "aria-live": "polite" });
  attempt(async () => {
    const errors = (await ask("problems")).problems.filter(
      (/** @type {EditorProblem} */ { severity }) => severity === "error"
    );
    if (errors.length > 0)
      fill(slot, element("p", { class: "callout" }, translate("cannot_publish")), listProblems(errors));
  });
  return slot;
}

/** @type {EditorPage} */
export const page = {
  name: "publication",
  icon: "M2.5 12s3.5-6.5 9.5-6.5 9.5 6.5 9.5 6.5-3.5 6.5-9.5 6.5S2.5 12 2.5 12M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  async render(parameters) {
    const audience = parameters.get("audience") || "";
    const { files, isPrivate, outgoing } = await ask("publication", { audience });
    const tabs = ["", ...site.audiences].map((name) => {
      const attributes = {
        href: address("publication", { audience: name }),
        "aria-current": name === audience && "true",
      };
      return element("a", attributes, name || translate("for_everyone"));
    });
    const preview = () =>
      attempt(async () => goTo("site", { path: (await ask("publication/preview", { audience })).page }));
    return [
      heading(
        translate("page_publication"),
        translate("publication_hint"),
        button("see_as_visitor", preview),
        pageButton("go_publish", address("publish"), "primary")
      ),
      obstacles(),
      tabs.length > 1 && element("div", { class: "tabs" }, ...tabs),
      element(
        "div",
        { class: "callout readers" },
        describeReaders(outgoing, isPrivate, audience),
        !isPrivate && !audience && button("make_private", () => attempt(() => chooseAccess("private")))
      ),
      await bookSection("withheld", audience, files.map(describeWithheld)),
      await bookSection("published", audience),
    ];
  },
};
