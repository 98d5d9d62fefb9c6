// Shows the page that the address names, and the menu beside it.

import { element, fill, heading, icon, noteFocus, part } from "./elements.js";
import { attempt, describeProblem, problemsOf } from "./messages.js";
import { refreshSite, site } from "./server.js";
import { chooseLanguage, translate } from "./text.js";

/** @type {EditorPage[]} */
let pages = [];
let shownAddress = "";
let renderCount = 0;
let hasMoved = false;
/** Ends when the page is left. */
let visit = new AbortController();
let hasUnsavedChanges = () => false;

/**
 * @param {string} name
 * @param {Record<string, string>} [parameters]
 */
export function address(name, parameters = {}) {
  const query = String(new URLSearchParams(Object.entries(parameters).filter(([, value]) => value)));
  return `#/${name}${query && "?"}${query}`;
}

/** @type {(name: string, parameters?: Record<string, string>) => void} */
export function goTo(name, parameters = {}) {
  if (location.hash === address(name, parameters)) showPage();
  else location.hash = address(name, parameters);
}

/**
 * Notes the page's state in the address, and shows nothing anew.
 * @type {typeof goTo}
 */
export function remember(name, parameters) {
  if (location.hash !== shownAddress) return;
  shownAddress = address(name, parameters);
  history.replaceState(null, "", shownAddress);
}

/**
 * Returns to the page before, or else goes to this one, whatever is unsaved.
 * @type {typeof goTo}
 */
export function goBack(name, parameters = {}) {
  hasUnsavedChanges = () => false;
  if (hasMoved) history.back();
  else goTo(name, parameters);
}

/** @param {() => boolean} isUnsaved Asked before the page is left. */
export function guardChanges(isUnsaved) {
  hasUnsavedChanges = isUnsaved;
}

/**
 * Listens on the window until the page is left.
 * @param {string} type
 * @param {(event: any) => void} listener
 */
export function listenWhileShown(type, listener) {
  addEventListener(type, listener, { signal: visit.signal });
}

/** @param {EditorPage} page */
function menuLink({ name, icon: path = "", isMain }) {
  const label = element("span", {}, translate(`page_${name}`));
  return element("a", { href: address(name), "data-page": name, class: !isMain && "secondary" }, icon(path), label);
}

/** @type {EditorPage} What a phone's bar has no room for. */
const morePage = {
  name: "more",
  icon: "M4 7h16M4 12h16M4 17h16",
  isMain: true,
  render: async () => [
    heading(translate("page_more")),
    element("div", { class: "directory" }, ...pages.filter((page) => page.icon && !page.isMain).map(menuLink)),
  ],
};

/** @param {EditorPage} current */
function showMenu(current) {
  const menu = part("menu");
  const name = current.parent || current.name;
  const brand = element("p", { class: "brand" }, translate("menu"));
  fill(menu, brand, ...pages.filter((page) => page.icon).map(menuLink));
  menu.querySelector(`[data-page="${name}"]`)?.setAttribute("aria-current", "page");
  menu.setAttribute("aria-label", translate("menu"));
  menu.hidden = !site.exists;
}

function showSite() {
  chooseLanguage(site.language);
  document.documentElement.style.setProperty("--brand", site.accent || "");
  const title = site.errors.length > 0 && element("strong", {}, translate("build_failed"));
  fill(part("banner"), title, ...site.errors.slice(0, 5).map(describeProblem));
}

/** @param {boolean} [staysInPlace] Whether the page is only being brought up to date. */
export async function showPage(staysInPlace = false) {
  const number = ++renderCount;
  shownAddress = location.hash;
  visit.abort();
  visit = new AbortController();
  hasUnsavedChanges = () => false;
  part("main").setAttribute("aria-busy", "true");
  const [name, query] = location.hash.slice(2).split("?");
  let page = pages.find((each) => each.name === name) || pages[0];
  let content;
  try {
    await refreshSite();
    if (site.exists === (page.name === "setup")) {
      page = site.exists ? pages[0] : pages.filter((each) => each.name === "setup")[0];
    }
    if (number !== renderCount) return;
    showSite();
    content = await page.render(new URLSearchParams(query));
  } catch (error) {
    const problems = site.errors?.length ? [] : problemsOf(error).map(describeProblem);
    content = [heading(translate(`page_${page.name}`)), ...problems];
  }
  if (number !== renderCount) return;
  showMenu(page);
  document.body.dataset.page = page.name;
  document.title = [translate(`page_${page.name}`), site.title || "hbsite"].join(" · ");
  const restoreFocus = noteFocus();
  fill(part("page"), ...content);
  part("main").removeAttribute("aria-busy");
  if (staysInPlace) return restoreFocus();
  scrollTo(0, 0);
  const title = part("page").querySelector("h1");
  title?.setAttribute("tabindex", "-1");
  title?.focus({ preventScroll: true });
}

/** @param {Promise<EditorPage[]>} loading */
export async function startRouter(loading) {
  pages = [...(await loading), morePage];
  addEventListener("hashchange", () => {
    if (hasUnsavedChanges() && !confirm(translate("leave_unsaved"))) return history.pushState(null, "", shownAddress);
    hasMoved = true;
    showPage();
  });
  addEventListener("beforeunload", (event) => hasUnsavedChanges() && event.preventDefault());
  addEventListener("editor:reverted", () => hasUnsavedChanges() || showPage(true));
  // A page stays as it is under the owner's hands, unless it could not be shown.
  addEventListener("editor:changed", () =>
    attempt(async () => {
      const wasBroken = !site.exists || site.errors.length > 0;
      await refreshSite();
      showSite();
      if (wasBroken && !hasUnsavedChanges()) showPage(true);
      else dispatchEvent(new Event("editor:refreshed"));
    })
  );
  await showPage();
}
