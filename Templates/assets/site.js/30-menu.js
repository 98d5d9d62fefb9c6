// On a narrow screen the site's sections fold away behind a button.

import { translate } from "./10-translation.js";
import { buildSignButton, selectOne } from "./11-elements.js";

const sections = selectOne(".masthead > nav:not(#hb-book *)");
if (sections) {
  const show = (/** @type {boolean} */ isOpen) => button.setAttribute("aria-expanded", String(isOpen));
  const button = buildSignButton("menu", translate("menu"), () => show(button.matches("[aria-expanded=false]")));
  sections.before(button);
  show(false);
  addEventListener("click", ({ target }) => target === button || show(false));
  addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
}
