import {
  buildChoices, buildIconButton, buildPanel, buildThemeChoices, showPanel,
} from "../annotations.js/30-panels.js";
import { buildPreferenceRow } from "../annotations.js/31-preference-rows.js";
import { marginSetting } from "../annotations.js/36-margins.js";
import { watchStored } from "../head.js/10-storage.js";
import { chosenPreference, savePreference } from "../reading.js/22-preferences.js";
import { translate } from "../site.js/10-translation.js";
import { buildButton, buildElement } from "../site.js/11-elements.js";
import { setZoom } from "./22-zoom.js";

/** Pages follow the theme, which in the dark one turns them over to light on black, or stay as printed. */
const pageColours = ["themed", "printed"];

/** @param {import("./21-pages.js").PageColumn} column */
function followMarginSetting(column) {
  const isWanted = () => chosenPreference("pdf_margins", marginSetting.choices) === "cropped";
  watchStored("preferences", async () => {
    const usual = isWanted() ? await column.cropping.findUsualArea() : null;
    if (Boolean(usual) === isWanted() && isWanted() !== Boolean(column.cropping.usual)) column.crop(usual);
  });
}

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
    const room = (scroller.clientHeight - 2 * column.inset) / column.view(page).element.offsetHeight;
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
  followMarginSetting(column);
  const margins = buildPreferenceRow("pdf_margins", marginSetting);
  const panel = buildPanel(translate("reader_settings"), "sheet", buildThemeChoices(), colours, margins, actions);
  panel.classList.add("hb-settings");
  return buildIconButton("settings", translate("reader_settings"), () => showPanel(panel));
}
