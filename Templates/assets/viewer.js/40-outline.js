import { buildIconButton, buildPanel, showPanel } from "../annotations.js/30-panels.js";
import { translate } from "../site.js/10-translation.js";
import { buildElement } from "../site.js/11-elements.js";
import { buildPDFLink, resolveDestination } from "./12-destinations.js";

/**
 * @param {PDFOutlineEntry[]} entries
 * @returns {{entry: PDFOutlineEntry, depth: number}[]}
 */
function flattened(entries, depth = 1) {
  return entries.flatMap((entry) => [{ entry, depth }, ...flattened(entry.items, depth + 1)]);
}

/**
 * The button for a PDF's table of contents. It is hidden unless there is one.
 * @param {import("./21-pages.js").PageColumn} column
 */
export function buildOutlineButton(column) {
  const list = buildElement("ol", { class: "hb-contents" });
  const panel = buildPanel(translate("contents"), "start", list);
  /** @type {{element: HTMLElement, destination?: PDFDestination | null, page?: number}[]} */
  const rows = [];

  // Only once the panel is open, since finding the pages reads much of the file's structure.
  async function showPages() {
    for (const row of rows) {
      if (!row.destination || row.page !== undefined) continue;
      row.page = 0;
      row.page = await resolveDestination(column.pdf, row.destination).then(({ page }) => page, () => 0);
      if (row.page) row.element.append(" ", buildElement("small", {}, column.labelOf(row.page)));
    }
    const current = rows.filter(({ page }) => page && page <= column.currentPage).pop()?.element;
    for (const { element } of rows) element.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "true");
    if (!list.parentElement?.scrollTop) current?.scrollIntoView({ block: "center" });
  }

  const button = buildIconButton("contents", translate("contents"), () => {
    showPanel(panel);
    showPages();
  });
  button.hidden = true;
  column.pdf.getOutline().then((outline) => {
    for (const { entry, depth } of flattened(outline || [])) {
      const element = buildPDFLink(entry, (destination) => {
        panel.close();
        column.scroller.focus();
        column.follow(destination);
      });
      element.append(buildElement("bdi", {}, entry.title));
      element.style.setProperty("--hb-depth", String(depth));
      list.append(buildElement("li", {}, element));
      rows.push({ element, destination: entry.dest });
    }
    button.hidden = !rows.length;
  }, console.warn);
  return button;
}
