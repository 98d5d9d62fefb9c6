import { translate } from "./text.js";

/** @typedef {Node | string | false | null | undefined} Child Text stays text, and the last three are left out. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes] A function listens for the event of its name.
 * @param {...Child} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, /** @type {EventListener} */ (value));
    else if (value !== false && (value ?? null) !== null) made.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(made, ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return parent;
}

/** @param {string} id Of an element of index.html. */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @returns {() => void} If the focused control has been drawn anew by then, it focuses the one in its place. */
export function noteFocus() {
  const controls = () => [...part("page").querySelectorAll("a, button, input, select, textarea")];
  const place = controls().findIndex((control) => control === document.activeElement);
  return () => {
    const control = controls()[place];
    if (control instanceof HTMLElement && document.activeElement === document.body) control.focus();
  };
}

let idCount = 0;

export function newID() {
  return `e${++idCount}`;
}

/**
 * @param {string} key Of its label.
 * @param {() => unknown} click
 * @param {string} [kind] `primary` or `quiet`.
 */
export function button(key, click, kind = "") {
  return element("button", { type: "button", class: `button ${kind}`, click }, translate(key));
}

/**
 * A link that looks like a button.
 * @param {string} key Of its label.
 * @param {string} href
 * @param {string} [kind]
 */
export function pageButton(key, href, kind = "") {
  return element("a", { class: `button ${kind}`, href }, translate(key));
}

/** @param {string} path Of a 24 by 24 outline. */
export function icon(path) {
  const [svg, shape] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  shape.setAttribute("d", path);
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  return fill(svg, shape);
}

export const icons = {
  remove: "M6 6l12 12M18 6 6 18",
  pencil: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  handle: "M5 9h14M5 15h14",
  previous: "m14 6-6 6 6 6",
  next: "m10 6 6 6-6 6",
  folder: "M3 6h6l2 2h10v11H3z",
  file: "M6 3h8l4 4v14H6zM14 3v4h4",
  star: "m12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.2-5.6-3.1-5.6 3.1 1.2-6.2L3 9.6l6.3-.8z",
};

/**
 * @param {string} path
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} [click]
 */
export function iconButton(path, label, click) {
  return element("button", { type: "button", class: "sign", title: label, "aria-label": label, click }, icon(path));
}

/**
 * A button, and the hidden field through which it asks for files.
 * @param {string} key
 * @param {Record<string, unknown>} attributes Of the field.
 * @param {(files: File[]) => unknown} use
 * @param {string} [kind]
 */
export function fileButton(key, attributes, use, kind) {
  const field = element("input", { type: "file", hidden: true, ...attributes });
  field.addEventListener("change", () => {
    if (field.files?.length) use([...field.files]);
    field.value = "";
  });
  return element(
    "span",
    {},
    button(key, () => field.click(), kind),
    field
  );
}

/**
 * @param {string} title
 * @param {string} [explanation]
 * @param {...Child} actions
 */
export function heading(title, explanation, ...actions) {
  return element(
    "header",
    { class: "heading" },
    element("h1", { dir: "auto" }, title),
    actions.length > 0 && element("div", { class: "buttons" }, ...actions),
    explanation && element("p", { class: "hint" }, explanation)
  );
}

/**
 * @param {string} title
 * @param {...Child} children
 */
export function section(title, ...children) {
  return element("section", {}, element("h2", { class: "rubric" }, title), ...children);
}

/**
 * Passes on only the answer to the latest call, so that a slow one cannot overwrite a newer.
 * @template Answer
 * @param {() => Promise<Answer>} question
 * @param {(answer: Answer) => void} use
 */
export function latest(question, use) {
  let count = 0;
  return async () => {
    const number = ++count;
    const answer = await question();
    if (number === count) use(answer);
  };
}
