// A new passphrase, on the one occasion that it can be seen.

import { button, element, fill, icon, newID } from "./elements.js";
import { translate } from "./text.js";

/** @param {string[]} rows Of modules, with a 1 for each dark one. */
function drawCode(rows) {
  const squares = rows.flatMap((row, y) => [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const picture = icon(squares.join(""));
  picture.setAttribute("viewBox", `0 0 ${rows.length} ${rows.length}`);
  return element("div", { class: "qr-code", role: "img", "aria-label": translate("qr_code") }, picture);
}

/**
 * @param {string} key Of its label.
 * @param {string} text
 * @param {HTMLElement} report
 */
function copyable(key, text, report) {
  const shown = element("code", { dir: "ltr", translate: "no" }, text);
  const copy = button("copy", () => {
    // A phone reaches the editor over plain HTTP, where there is no `navigator.clipboard`.
    getSelection()?.selectAllChildren(shown);
    if (document.execCommand("copy")) report.textContent = translate("copied", { name: translate(key) });
  });
  copy.setAttribute("aria-label", `${translate("copy")}: ${translate(key)}`);
  const label = element("span", { class: "label" }, translate(key));
  return element("div", { class: "row", "data-secret": key }, element("div", {}, label, shown), copy);
}

/**
 * @param {{ name: string, passphrase: string, link: string | null, code: string[] }} invitation
 * @param {() => unknown} onClose
 */
export function showInvitation({ name, passphrase, link, code }, onClose) {
  const id = newID();
  const report = element("p", { class: "hint", role: "status" });
  const dialog = element("dialog", {
    class: "invitation",
    "aria-labelledby": id,
    // A slip of the hand should not lose it.
    cancel: (/** @type {Event} */ event) => event.preventDefault(),
    close() {
      dialog.remove();
      onClose();
    },
  });
  fill(
    dialog,
    element("h2", { id }, translate("passphrase_for", { name })),
    element("p", { class: "callout" }, translate("shown_once")),
    copyable("passphrase", passphrase, report),
    link && copyable("invite_link", link, report),
    code.length > 0 && drawCode(code),
    element("p", { class: "hint" }, translate(link ? "code_has_link" : "code_has_passphrase")),
    report,
    element("div", { class: "form-footer" }, button("kept_it", () => dialog.close(), "primary"))
  );
  document.body.append(dialog);
  dialog.showModal();
}
