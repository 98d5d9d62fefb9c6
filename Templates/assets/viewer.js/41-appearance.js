import {
  buildChoices, buildIconButton, buildPanel, buildThemeChoices, showPanel,
} from "../annotations.js/30-panels.js";
import { chosenPreference, savePreference } from "../reading.js/22-preferences.js";
import { translate } from "../site.js/10-translation.js";
import { buildButton, buildElement } from "../site.js/11-elements.js";
import { setZoom } from "./22-zoom.js";

/** Pages follow the theme, which in the dark one turns them over to light on black, or stay as printed. */
const pageColours = ["themed", "printed"];

/**
 * @param {import("./21-pages.js").PageColumn} column
 * @param {HTMLElement} fileLink
 */
export function buildAppearanceButton(column, fileLink) {
  const { scroller, element } = column;
  scroller.dataset.colours = chosenPreference("pdf_colours", pageColours);
  /** @type {[string, string][]} */
  const choices = pageColours.map((choice) => [choice, translate(`pdf_colours_${choice}`)]);
  const colours = buildChoices(translate("pages"), choices, scroller.dataset.colours, (choice) => {
    scroller.dataset.colours = choice;
    savePreference("pdf_colours", choice);
  });

  const fitWidth = () => setZoom(column, (column.zoom * scroller.clientWidth) / element.offsetWidth);
  const fitPage = () => {
    const page = column.currentPage;
    const room = scroller.clientHeight / column.view(page).element.offsetHeight;
    setZoom(column, column.zoom * Math.min(room, scroller.clientWidth / element.offsetWidth));
    column.goTo({ page, top: 0 });
  };
  const actions = buildElement(
    "div",
    { class: "pdf-actions" },
    buildButton("button", translate("fit_page"), fitPage),
    buildButton("button", translate("fit_width"), fitWidth),
    fileLink
  );
  const panel = buildPanel(translate("reader_settings"), "sheet", buildThemeChoices(), colours, actions);
  panel.classList.add("hb-settings");
  return buildIconButton("settings", translate("reader_settings"), () => showPanel(panel));
}
