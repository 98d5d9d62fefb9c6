import { watchStored } from "../head.js/10-storage.js";
import { chosenPreference, savePreference } from "../reading.js/22-preferences.js";
import { translate } from "../site.js/10-translation.js";
import { buildChoices, showChoice } from "./30-panels.js";

/**
 * A row of the Appearance panel that shows and changes one preference.
 * @param {string} name
 * @param {{choices: string[], standard?: string, key?: string}} setting `key` begins the keys of its texts.
 */
export function buildPreferenceRow(name, { choices, standard, key = name }) {
  const chosen = () => chosenPreference(name, choices, standard);
  /** @type {[string, string][]} */
  const labels = choices.map((choice) => [choice, translate(`${key}_${choice}`)]);
  const row = buildChoices(translate(key), labels, chosen(), (choice) => savePreference(name, choice));
  row.dataset.setting = name;
  watchStored("preferences", () => showChoice(row, chosen()));
  return row;
}
