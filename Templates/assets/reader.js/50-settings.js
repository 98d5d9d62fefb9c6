// How the book looks. Each choice becomes an attribute of the body, on which reader.css acts.

import { buildIconButton, buildPanel, buildThemeChoices, showPanel } from "../annotations.js/30-panels.js";
import { buildPreferenceRow } from "../annotations.js/31-preference-rows.js";
import { marginSetting } from "../annotations.js/36-margins.js";
import { watchStored } from "../head.js/10-storage.js";
import { chosenPreference, savePreference } from "../reading.js/22-preferences.js";
import { siteLanguage, translate } from "../site.js/10-translation.js";
import { buildElement } from "../site.js/11-elements.js";
import { isHosted } from "../site.js/22-availability.js";

const fontSizes = [0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.35, 1.5, 1.75, 2, 2.5];

/** @type {Record<string, {choices: string[], standard?: string, key?: string}>} */
const settings = {
  font: { choices: ["book", "serif", "sans"] },
  spacing: { choices: ["book", "tight", "relaxed", "loose"] },
  width: { choices: ["narrow", "medium", "wide"], standard: "medium" },
  align: { choices: ["auto", "start", "justify"], key: "reader_align" },
  hyphens: { choices: ["auto", "on", "off"], key: "reader_hyphens" },
  flow: { choices: ["scroll", "pages"], standard: matchMedia("(pointer: coarse)").matches ? "pages" : "scroll" },
  fit: { choices: ["page", "width"] },
  spread: { choices: ["two", "one"], key: "reader_spread" },
  ...(isHosted && { margins: marginSetting }),
};

const chosenFontSize = () => chosenPreference("font_size", fontSizes, 1);
/** @param {string} name */
const chosenSetting = (name) => chosenPreference(name, settings[name].choices, settings[name].standard);

let appliedSettings = "";

/** @returns {boolean} Whether any has changed. */
export function applyReaderSettings() {
  const chosen = Object.fromEntries(Object.keys(settings).map((name) => [name, chosenSetting(name)]));
  const before = appliedSettings;
  appliedSettings = JSON.stringify([chosen, chosenFontSize()]);
  if (appliedSettings === before) return false;
  Object.assign(document.body.dataset, chosen);
  document.body.style.setProperty("--hb-zoom", String(chosenFontSize()));
  return true;
}

function buildFontSizeRow() {
  /** @param {number} step */
  const change = (step) => {
    const size = fontSizes[fontSizes.indexOf(chosenFontSize()) + step];
    if (size) savePreference("font_size", size);
  };
  const shown = buildElement("output");
  watchStored("preferences", () => (shown.value = chosenFontSize().toLocaleString(siteLanguage, { style: "percent" })));
  const smaller = buildIconButton("minus", translate("font_smaller"), () => change(-1));
  const larger = buildIconButton("plus", translate("font_larger"), () => change(1));
  const legend = buildElement("legend", {}, translate("font_size"));
  const row = buildElement("div", {}, smaller, shown, larger);
  return buildElement("fieldset", { class: "hb-choices hb-stepper" }, legend, row);
}

/** reader.css hides the rows that do not apply to the open page. */
export function buildSettingsButton() {
  const rows = Object.entries(settings).map(([name, setting]) => buildPreferenceRow(name, setting));
  const panel = buildPanel(translate("reader_settings"), "sheet", buildFontSizeRow(), buildThemeChoices(), ...rows);
  panel.classList.add("hb-settings");
  return buildIconButton("settings", translate("reader_settings"), () => showPanel(panel));
}
