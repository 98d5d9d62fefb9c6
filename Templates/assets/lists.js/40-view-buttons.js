import { watchView } from "../head.js/20-appearance.js";
import { translate } from "../site.js/10-translation.js";
import { buildElement, buildSignButton, selectAll } from "../site.js/11-elements.js";
import { saveChoice } from "../site.js/12-notices.js";
import { replaceFragment } from "../site.js/31-history.js";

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
