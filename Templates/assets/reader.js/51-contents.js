import { buildIconButton, buildPanel, showPanel } from "../annotations.js/30-panels.js";
import { translate } from "../site.js/10-translation.js";
import { buildElement, plainlyClickedLink } from "../site.js/11-elements.js";
import { publication } from "./20-book.js";

/** @typedef {import("./37-reader.js").Reader} Reader */

/** @param {Reader} reader */
function showContents(reader) {
  const entries = publication.contents.map(({ title, url, depth }) => {
    const label = url ? buildElement("a", { href: url }, title) : buildElement("span", {}, title);
    return buildElement("li", { style: `--hb-depth: ${depth}`, dir: "auto" }, label);
  });
  const list = buildElement("ol", { class: "hb-contents" }, ...entries);
  const panel = buildPanel(translate("contents"), "start", list);
  list.addEventListener("click", (event) => plainlyClickedLink(event) && panel.close());
  panel.addEventListener("close", () => panel.remove());
  showPanel(panel);
  const here = reader.chapter.entryAt(reader.locator.progression);
  const current = entries[publication.contents.findIndex((entry) => entry === here)]?.querySelector("a");
  current?.setAttribute("aria-current", "true");
  current?.focus({ preventScroll: true });
  current?.scrollIntoView({ block: "center" });
}

/** @param {Reader} reader */
export function buildContentsButton(reader) {
  return buildIconButton("contents", translate("contents"), () => showContents(reader));
}
