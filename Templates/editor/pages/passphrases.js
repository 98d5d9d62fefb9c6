// Who holds a passphrase, and what each opens.

import { rowsOf } from "../parts/books.js";
import { flagControl, textControl } from "../parts/controls.js";
import { button, element, heading, pageButton } from "../parts/elements.js";
import { Form, showDialog } from "../parts/form.js";
import { showInvitation } from "../parts/invitation.js";
import { address, remember, showPage } from "../parts/router.js";
import { ask, site } from "../parts/server.js";
import { translate } from "../parts/text.js";

/** @param {boolean} isPrivate */
function askForPassphrase(isPrivate) {
  const form = new Form();
  const holder = form.field("holder", textControl(), { hint: translate("holder_hint") });
  const { audiences } = site;
  const boxes = audiences.map((label, index) => form.field(`audience_${index}`, flagControl(), { label }));
  const chosen = () => audiences.filter((_, index) => form.values[`audience_${index}`] === "yes");
  const effect = element("p", { class: "callout", role: "status", hidden: isPrivate }, translate("turns_private"));
  const explain = () => (effect.textContent = translate(chosen().length > 0 ? "stays_public" : "turns_private"));
  const legend = element("legend", { class: "label" }, translate("also_opens"));
  const content = [holder, boxes.length > 0 && element("fieldset", { change: explain }, legend, ...boxes), effect];
  showDialog(translate("add_passphrase"), form, content, "add", async () =>
    showInvitation(await ask("passphrases/add", { name: form.values.holder, audiences: chosen() }), showPage)
  );
}

/** @param {{ name: string, audiences: string[] }} passphrase */
function describe({ name, audiences }) {
  const label = translate("remove_item", { name });
  const remove = button("remove_passphrase", () =>
    showDialog(label, new Form(), [element("p", {}, translate("removal_warning"))], "remove_passphrase", async () => {
      await ask("passphrases/remove", { name });
      // The dialog has closed by the time that the page takes the focus.
      showPage();
    })
  );
  remove.setAttribute("aria-label", label);
  const opens = translate(audiences.length > 0 ? "opens_audiences" : "opens_library", { name: audiences.join(", ") });
  const facts = element("div", {}, element("bdi", { class: "title" }, name), element("span", { class: "hint" }, opens));
  return element("div", { class: "row" }, facts, remove);
}

/** @type {EditorPage} */
export const page = {
  name: "passphrases",
  icon: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  async render(parameters) {
    const { passphrases, uninvited, access, hasAddress } = await ask("passphrases");
    const add = () => askForPassphrase(access === "private");
    if (parameters.has("add")) {
      remember("passphrases", {});
      add();
    }
    const naming = element("a", { href: address("destination") }, translate("page_destination"));
    const state = access !== "private" ? "not_private" : passphrases.length === 0 && "access_nobody";
    return [
      heading(translate("page_passphrases"), translate("passphrases_hint"), button("add_passphrase", add, "primary")),
      state && element("p", { class: "callout" }, translate(state)),
      !hasAddress && element("p", { class: "callout" }, translate("address_first"), " ", naming),
      rowsOf(passphrases.map(describe)),
      uninvited.length > 0 &&
        element("p", { class: "callout" }, translate("uninvited", { name: uninvited.join(", ") })),
      element(
        "div",
        { class: "step" },
        element("p", { class: "hint" }, translate("publish_to_apply")),
        pageButton("go_publish", address("publish"))
      ),
    ];
  },
};
