export const languages = ["en", "de", "es", "fr", "it", "pt"];

/** @type {Record<string, Record<string, string>>} By key, and then by language. */
let strings = {};
let language = "en";

export async function loadStrings() {
  strings = await (await fetch("strings.json")).json();
  chooseLanguage(null);
}

/** @param {string | null} wanted The site's. Where the editor lacks it, the browser's will do. */
export function chooseLanguage(wanted) {
  const codes = [wanted || "", ...navigator.languages].map((code) => code.split("-")[0]);
  language = codes.find((code) => languages.includes(code)) || "en";
  document.documentElement.lang = language;
}

/** @param {string} key */
export function hasString(key) {
  return key in strings;
}

/**
 * A string may have a singular and a plural, with a bar between them, of which `count` chooses.
 * @param {string} key
 * @param {Record<string, string | number>} [values] For each `{name}` in it.
 */
export function translate(key, values = {}) {
  const [singular, plural = singular] = (strings[key]?.[language] ?? key).split("|");
  const form = new Intl.PluralRules(language).select(Number(values.count)) === "one" ? singular : plural;
  return form.replace(/\{(\w+)\}/g, (_, name) => (values[name] ?? "").toLocaleString(language));
}

/** @param {string} name As catalogs write it. */
export function fieldLabel(name) {
  return hasString(`field_${name}`) ? translate(`field_${name}`) : name.replace(/^extra\./, "");
}

/** @param {string} status What exports call one, such as `to-read`, is put into words. */
export function statusLabel(status) {
  const key = `status_${status.toLowerCase().replace(/[ -]/g, "_")}`;
  return hasString(key) ? translate(key) : status;
}

/** @param {EditorStep} step */
export function describeStep({ label: [key, name = "", count = "", other = "", ...fields] }) {
  const text = translate(key, { name, count: Number(count), other });
  return fields.length > 0 ? `${text} (${fields.map(fieldLabel).join(", ")})` : text;
}
