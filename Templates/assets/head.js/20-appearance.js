import { readStored, watchStored } from "./10-storage.js";

export const colourThemes = ["system", "light", "sepia", "dark"];

/** The name of the split view's frame, by which a book's page knows that it is shown there. */
export const paneName = "hbsite-pane";
export const isInPane = window.name === paneName && window.parent !== window;

export function chosenTheme() {
  return colourThemes.find((theme) => theme === readStored("theme")) || "system";
}

/** A link to a book in the split view opens that view, whichever the visitor prefers. */
export function applyView() {
  const isList = readStored("view") === "list" || location.hash.startsWith("#book=");
  document.documentElement.dataset.view = isList ? "list" : "grid";
}

/**
 * Calls `update` with `grid` or `list`, now and when the view changes.
 * @param {(view: string | undefined) => void} update
 */
export function watchView(update) {
  const report = () => update(document.documentElement.dataset.view);
  new MutationObserver(report).observe(document.documentElement, { attributeFilter: ["data-view"] });
  report();
}

document.documentElement.classList.add("scripted");
document.documentElement.classList.toggle("in-pane", isInPane);
watchStored("view", applyView);
watchStored("theme", () => {
  document.documentElement.dataset.theme = chosenTheme();
});
