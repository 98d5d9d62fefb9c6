import { buildIconButton } from "../annotations.js/30-panels.js";
import { translate } from "../site.js/10-translation.js";
import { buildElement } from "../site.js/11-elements.js";
import { stepZoom } from "./22-zoom.js";
import { jumpInPDF, offerWayBackInPDF } from "./23-places.js";

/**
 * The bottom bar: the page's number, a slider through the book, and zoom.
 * @param {import("./21-pages.js").PageColumn} column
 */
export function buildPageBar(column) {
  const count = column.views.length;
  const labels = column.views.map(({ number }) => column.labelOf(number));
  const inputmode = labels.every((label) => /^\d+$/.test(label)) ? "numeric" : "text";
  const field = buildElement("input", { inputmode, autocapitalize: "off", "aria-label": translate("pdf_page") });
  field.style.width = `${Math.min(labels.reduce((most, { length }) => Math.max(most, length), 0), 6) + 2}ch`;
  const total = buildElement("span");
  const slider = buildElement("input", { type: "range", min: 1, max: count });
  slider.setAttribute("aria-label", translate("reading_progress"));

  const showPage = () => {
    const number = column.currentPage;
    if (document.activeElement !== field) field.value = labels[number - 1];
    const isPrintedOtherwise = labels[number - 1] !== String(number);
    total.textContent = isPrintedOtherwise
      ? `(${translate("find_count", { number, count })})`
      : translate("pdf_page_count", { count });
    slider.value = String(number);
    slider.style.setProperty("--hb-progress", `${(100 * (number - 1)) / (count - 1 || 1)}%`);
    slider.setAttribute("aria-valuetext", translate("page_of", { number, count }));
  };
  column.addEventListener("move", showPage);
  showPage();

  field.addEventListener("focus", () => field.select());
  field.addEventListener("keydown", ({ key }) => key === "Enter" && column.scroller.focus());
  field.addEventListener("blur", showPage);
  field.addEventListener("change", () => {
    const typed = field.value.normalize("NFKC").trim().toLowerCase();
    const page = labels.findIndex((label) => label.toLowerCase() === typed) + 1 || parseInt(typed);
    if (page) jumpInPDF(column, { page: column.view(page).number, top: 0 });
  });
  slider.addEventListener("input", () => {
    const page = Number(slider.value);
    offerWayBackInPDF(column, column.place, page);
    column.goTo({ page, top: 0 });
  });

  return buildElement(
    "footer",
    { class: "hb-bar hb-bottom pdf-bar", dir: document.dir },
    field,
    total,
    buildElement("div", { class: "hb-progress" }, slider),
    buildIconButton("minus", translate("zoom_out"), () => stepZoom(column, -1)),
    buildIconButton("plus", translate("zoom_in"), () => stepZoom(column, 1))
  );
}
