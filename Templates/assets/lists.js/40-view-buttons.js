import { translate } from "../site.js/10-translation.js";
import { buildElement, buildSignButton, selectAll } from "../site.js/11-elements.js";
import { saveChoice } from "../site.js/12-notices.js";
import { replaceFragment } from "../site.js/31-history.js";

/**
 * Calls `update` with `grid` or `list`, now and when the view changes.
 * @param {(view: string | undefined) => void} update
 */
export function watchView(update) {
  const report = () => update(document.documentElement.dataset.view);
  new MutationObserver(report).observe(document.documentElement, { attributeFilter: ["data-view"] });
  report();
}

for (const toolbar of selectAll(".browsing .toolbar")) {
  const buttons = ["grid", "list"].map((view) => {
    const button = buildSignButton(view, translate(`view_${view}`), () => {
      if (view === "grid" && location.hash.startsWith("#book=")) replaceFragment("");
      saveChoice("view", view);
    });
    watchView((shown) => button.setAttribute("aria-pressed", String(shown === view)));
    return button;
  });
  toolbar.append(buildElement("div", { class: "views" }, ...buttons));
}
