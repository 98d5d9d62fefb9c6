// The form that names where the library goes.

import { selectControl, textControl } from "../parts/controls.js";
import { button, element, heading } from "../parts/elements.js";
import { Form } from "../parts/form.js";
import { change } from "../parts/messages.js";
import { goBack, guardChanges } from "../parts/router.js";
import { ask } from "../parts/server.js";
import { translate } from "../parts/text.js";

/** @type {Record<string, string>} For each kind of destination. */
const examples = {
  git: "https://github.com/me/books.git",
  rsync: "me@example.org:/var/www/books",
  rclone: "remote:books",
  folder: "/media/stick/books",
};
const verbatim = { dir: "ltr", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };

/**
 * Where GitHub Pages shows a repository that has no domain of its own; empty for any other address.
 * @param {string} repository
 */
function pagesAddress(repository) {
  const [, owner, name] = /[/@]github\.com[/:]([\w-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(repository.trim()) || [];
  if (!owner) return "";
  const host = `${owner.toLowerCase()}.github.io`;
  return `https://${host}/${name.toLowerCase() === host ? "" : `${name}/`}`;
}

/** @type {EditorPage} */
export const page = {
  name: "destination",
  parent: "publish",
  async render() {
    const { destination, hasToken } = await ask("deploy");
    const form = new Form(destination);
    const kinds = Object.keys(examples).map((kind) => [kind, translate(`kind_${kind}`)]);
    const fields = {
      kind: form.field("kind", selectControl(kinds)),
      destination: form.field("destination", textControl({ ...verbatim, inputmode: "url" }), { hint: " " }),
      token: form.field("token", textControl({ ...verbatim, type: "password", autocomplete: "new-password" }), {
        hint: translate(hasToken ? "token_saved" : "token_hint"),
      }),
      branch: form.field("branch", textControl(verbatim), { hint: translate("branch_hint") }),
      base_url: form.field("base_url", textControl({ ...verbatim, inputmode: "url" }), {
        hint: translate("base_url_hint"),
      }),
    };
    let guess = pagesAddress(destination.destination);
    function adapt() {
      const { kind, destination: typed, base_url: url } = form.values;
      const hint = /** @type {Element} */ (fields.destination.querySelector(".hint"));
      hint.textContent = translate(`kind_${kind}_hint`, { name: examples[kind] });
      fields.branch.hidden = kind !== "git";
      fields.token.hidden = kind !== "git" || !/^\s*https?:/i.test(typed);
      // An address that the owner gave is never replaced.
      const next = pagesAddress(typed);
      if (next !== guess && (url === guess || !url)) form.controls.base_url.set(next);
      guess = next;
    }
    adapt();
    guardChanges(() => form.isChanged);
    const leave = () => goBack("publish");

    async function save() {
      const { values, base } = form.changes;
      const { token, ...settings } = values;
      const send = Object.keys(settings).length > 0 ? change : ask;
      await send("destination/save", { values: settings, base, token: fields.token.hidden ? "" : token });
      leave();
    }
    const content = element("div", { input: adapt }, ...Object.values(fields));
    return [heading(translate("page_destination")), form.render(save, [content], "save", button("cancel", leave))];
  },
};
