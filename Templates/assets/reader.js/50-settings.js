// How the book looks. Each choice becomes an attribute of the body, on which reader.css acts.

import {
  buildChoices, buildIconButton, buildPanel, buildThemeChoices, showChoice, showPanel,
} from "../annotations.js/30-panels.js";
import { watchStored } from "../head.js/10-storage.js";
import { chosenPreference, savePreference } from "../reading.js/22-preferences.js";
import { siteLanguage, translate } from "../site.js/10-translation.js";
import { buildElement } from "../site.js/11-elements.js";

const fontSizes = [0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.35, 1.5, 1.75, 2, 2.5];

/** @type {Record<string, {choices: string[], standard?: string, isForFixed?: boolean}>} */
const settings = {
  font: { choices: ["book", "serif", "sans"] },
  spacing: { choices: ["book", "tight", "relaxed", "loose"] },
  width: { choices: ["narrow", "medium", "wide"], standard: "medium" },
  flow: { choices: ["scroll", "pages"] },
  fit: { choices: ["page", "width"], isForFixed: true },
};

const chosenFontSize = () => chosenPreference("font_size", fontSizes, 1);
/** @param {string} name */
const chosenSetting = (name) => chosenPreference(name, settings[name].choices, settings[name].standard);

export function applyReaderSettings() {
  for (const name of Object.keys(settings)) document.body.dataset[name] = chosenSetting(name);
  document.body.style.setProperty("--hb-zoom", String(chosenFontSize()));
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

/** @param {string} name */
function buildSettingRow(name) {
  /** @type {[string, string][]} */
  const choices = settings[name].choices.map((choice) => [choice, translate(`${name}_${choice}`)]);
  const row = buildChoices(translate(name), choices, chosenSetting(name), (choice) => savePreference(name, choice));
  row.dataset.setting = name;
  watchStored("preferences", () => showChoice(row, chosenSetting(name)));
  return row;
}

/** @param {boolean} isFixed */
export function buildSettingsButton(isFixed) {
  const names = Object.keys(settings).filter((name) => Boolean(settings[name].isForFixed) === isFixed);
  const rows = [...(isFixed ? [] : [buildFontSizeRow()]), buildThemeChoices(), ...names.map(buildSettingRow)];
  const panel = buildPanel(translate("reader_settings"), "sheet", ...rows);
  panel.classList.add("hb-settings");
  return buildIconButton("settings", translate("reader_settings"), () => showPanel(panel));
}
