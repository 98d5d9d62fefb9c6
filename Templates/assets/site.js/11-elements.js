import { siteRoot } from "../head.js/10-storage.js";

/**
 * Makes an element. Strings among its children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function buildElement(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {string} label
 * @param {() => void} action
 */
export function buildButton(className, label, action) {
  const button = buildElement("button", { type: "button", class: className }, label);
  button.addEventListener("click", action);
  return button;
}

/**
 * A button that shows only a sign, which its class gives it.
 * @type {typeof buildButton}
 */
export function buildSignButton(className, label, action) {
  const button = buildButton(className, "", action);
  button.title = label;
  button.setAttribute("aria-label", label);
  return button;
}

/**
 * @param {string} selector
 * @param {ParentNode} [scope]
 * @returns {HTMLElement | null}
 */
export function selectOne(selector, scope = document) {
  return scope.querySelector(selector);
}

/**
 * @param {string} selector
 * @param {ParentNode} [scope]
 * @returns {HTMLElement[]}
 */
export function selectAll(selector, scope = document) {
  return Array.from(scope.querySelectorAll(selector));
}

export const selectLinks = /** @type {(selector: string, scope?: ParentNode) => HTMLAnchorElement[]} */ (selectAll);

/** @param {MouseEvent | KeyboardEvent} event */
export function hasModifier(event) {
  return event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
}

/**
 * The link that a click follows in this tab, unless a script has dealt with it.
 * @param {MouseEvent} event
 */
export function plainlyClickedLink(event) {
  const isPlain = !(event.defaultPrevented || event.button || hasModifier(event));
  return isPlain && event.target instanceof Element ? event.target.closest("a") : null;
}

/** @param {string} path From the site's root. */
export function siteAddress(path) {
  return new URL(path, siteRoot).href;
}

/**
 * A button, and the hidden field through which it asks for a file.
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => void} use
 */
export function buildFileChooser(label, accept, use) {
  const field = buildElement("input", { type: "file", accept, hidden: "" });
  field.addEventListener("change", () => {
    for (const file of field.files || []) use(file);
    field.value = "";
  });
  return [buildButton("button", label, () => field.click()), field];
}

/**
 * @param {string} name
 * @param {string} type
 * @param {string} text
 */
export function downloadText(name, type, text) {
  buildElement("a", { href: URL.createObjectURL(new Blob([text], { type })), download: name }).click();
}
