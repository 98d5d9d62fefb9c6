import { buildPanel, showPanel } from "../annotations.js/30-panels.js";
import { translate } from "../site.js/10-translation.js";
import { buildElement, plainlyClickedLink, selectAll, selectLinks } from "../site.js/11-elements.js";
import { linkTarget, linkedChapter } from "./20-book.js";
import { showFragment } from "./40-navigation.js";

/**
 * A copy of the note that a link leads to. For one in another chapter, the build left a template.
 * @param {HTMLAnchorElement} link
 * @param {import("./34-shown-chapters.js").ShownChapters} shown
 */
async function copyOfNote(link, shown) {
  const templates = shown.all.flatMap(({ notes }) => notes);
  const template = templates.find(({ dataset }) => dataset.note === link.getAttribute("href"));
  if (template instanceof HTMLTemplateElement) return document.importNode(template.content, true);
  const chapter = await shown.loadIfPossible(linkedChapter(link));
  const target = chapter && linkTarget(link.hash, chapter.element);
  // Many books put the id on the note's number.
  const note = target && (target.closest("hb-chapter :is(p, li, dd, td, aside, div, section)") || target);
  if (!note) return null;
  const range = new Range();
  range.selectNodeContents(note);
  return range.cloneContents();
}

/**
 * On a wide screen, next to its link.
 * @param {HTMLElement} panel
 * @param {DOMRect} link
 */
function placeNear(panel, link) {
  const { offsetWidth: width, offsetHeight: height } = panel;
  const left = Math.min(link.left - width / 2, document.documentElement.clientWidth - width - 16);
  const top = link.bottom + height + 24 < innerHeight ? link.bottom + 8 : link.top - height - 8;
  panel.style.setProperty("--hb-left", `${Math.max(left, 16)}px`);
  panel.style.setProperty("--hb-top", `${Math.max(top, 16)}px`);
}

/** @param {import("./37-reader.js").Reader} reader */
export function setUpFootnotes(reader) {
  reader.viewport.book.addEventListener("click", async (event) => {
    const link = plainlyClickedLink(event);
    if (!(link instanceof HTMLAnchorElement) || !link.matches("[data-note]")) return;
    event.preventDefault();
    const note = await copyOfNote(link, reader.shown);
    if (!note || !(note.textContent?.trim() || note.querySelector("img, svg"))) {
      return reader.jump(() => showFragment(reader, linkedChapter(link), link.hash));
    }
    const lang = link.closest("[lang]")?.getAttribute("lang") || "";
    const content = buildElement("div", { class: "hb-footnote", dir: "auto", lang }, note);
    // Out here the book's names would pick up the site's styles, and its own could hide the note.
    for (const element of selectAll(":not(svg, svg *)", content)) {
      for (const name of ["id", "class", "style", "hidden"]) element.removeAttribute(name);
    }
    for (const back of selectLinks("a[href]", content)) {
      const leadsBack = back.matches('[role="doc-backlink"], [data-epub-type~="backlink"]');
      if (leadsBack && !/[\p{L}\p{N}]/u.test(back.text)) back.remove();
    }
    const onward = buildElement("a", { class: "more", href: link.href }, translate("go_to_footnote"));
    const panel = buildPanel(translate("footnote"), "sheet", content, onward);
    panel.classList.add("hb-footnote-panel");
    panel.addEventListener("click", (click) => plainlyClickedLink(click) && panel.close());
    panel.addEventListener("close", () => panel.remove());
    showPanel(panel);
    // A long note scrolls, and the keyboard must be able to scroll it.
    content.tabIndex = 0;
    placeNear(panel, link.getBoundingClientRect());
  });
}
