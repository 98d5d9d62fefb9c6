import { readStored } from "../head.js/10-storage.js";
import { saveChoice } from "../site.js/12-notices.js";
import { validPreferences } from "./10-validation.js";

export function storedPreferences() {
  return validPreferences(readStored("preferences"));
}

/**
 * @template {Preferences[string]} Choice
 * @param {string} name
 * @param {Choice[]} choices Any other stored value is passed over.
 * @param {Choice} standard
 */
export function chosenPreference(name, choices, standard = choices[0]) {
  const stored = storedPreferences()[name];
  return choices.find((choice) => choice === stored) ?? standard;
}

/**
 * @param {string} name
 * @param {Preferences[string]} choice
 */
export function savePreference(name, choice) {
  saveChoice("preferences", { ...storedPreferences(), [name]: choice });
}
