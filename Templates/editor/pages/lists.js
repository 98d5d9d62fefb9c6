import { rowsOf } from "../parts/books.js";
import { element, heading } from "../parts/elements.js";
import { address } from "../parts/router.js";
import { ask } from "../parts/server.js";
import { translate } from "../parts/text.js";

/** @param {{ slug: string, title: string, count: number }} list */
function describeList({ slug, title, count }) {
  const size = element("span", { class: "hint" }, translate("book_count", { count }));
  return element("a", { class: "row-link", href: address("list", { slug }) }, element("bdi", {}, title), size);
}

/** @type {EditorPage} */
export const page = {
  name: "lists",
  icon: "M4 6h1m4 0h11M4 12h1m4 0h11M4 18h1m4 0h11",
  isMain: true,
  async render() {
    const { lists } = await ask("lists");
    const create = element("a", { class: "button primary", href: address("list") }, translate("new_list"));
    return [heading(translate("page_lists"), translate("lists_hint"), create), rowsOf(lists.map(describeList))];
  },
};
