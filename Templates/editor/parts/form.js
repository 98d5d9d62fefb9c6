import { button, element, fill, newID, noteFocus } from "./elements.js";
import { describeProblem, problemsOf } from "./messages.js";
import { Refusal } from "./server.js";
import { fieldLabel, hasString, translate } from "./text.js";

/** @typedef {import("./elements.js").Child} Child */

/** @type {Record<string, string>} Fields that share the string for a value that cannot be read. */
const kindsOfField = { buy_url: "url", added: "date", started: "date", finished: "date" };

/** Fields that know what has been changed, and show what the server says of each beside it. */
export class Form {
  /** @param {Record<string, EditorValue>} [values] As they are saved. */
  constructor(values = {}) {
    this.base = { ...values };
    /** @type {Record<string, EditorControl>} */
    this.controls = {};
    /** @type {Record<string, HTMLElement>} */
    this.messages = {};
    this.general = element("div", { class: "message", role: "alert" });
  }

  /**
   * @param {string} name
   * @param {EditorControl} control
   * @param {{ label?: string, hint?: string, wide?: boolean }} [options]
   */
  field(name, control, options = {}) {
    const { label = fieldLabel(name), hint, wide } = options;
    if (name in this.base) control.set(this.base[name]);
    else this.base[name] = control.get();
    this.controls[name] = control;
    const { input } = control;
    const [id, labelID, hintID] = [newID(), newID(), newID()];
    const message = this.messageFor(name);
    input?.setAttribute("id", id);
    input?.setAttribute("aria-describedby", hint ? `${hintID} ${message.id}` : message.id);
    return element(
      "div",
      {
        class: wide ? "field wide" : "field",
        "data-field": name,
        role: !input && "group",
        "aria-labelledby": !input && labelID,
      },
      element(input ? "label" : "span", { class: "label", id: labelID, for: input && id }, label),
      control.element,
      hint && element("p", { class: "hint", id: hintID }, hint),
      message
    );
  }

  /** @param {string} name Of a field, or of anything else that the server may find fault with. */
  messageFor(name) {
    return (this.messages[name] = this.messages[name] || element("div", { class: "message", id: newID() }));
  }

  /** @returns {Record<string, any>} */
  get values() {
    return Object.fromEntries(Object.entries(this.controls).map(([name, control]) => [name, control.get()]));
  }

  /** The values that differ from the saved ones, and those. */
  get changes() {
    const changed = Object.entries(this.values).filter(([name, value]) => differ(value, this.base[name]));
    return {
      values: Object.fromEntries(changed),
      base: Object.fromEntries(changed.map(([name]) => [name, this.base[name]])),
    };
  }

  get isChanged() {
    return Object.keys(this.changes.values).length > 0;
  }

  /**
   * Shows another value beside a field, with a button that takes it.
   * @param {string} name
   * @param {string} caption
   * @param {EditorValue} value
   */
  offer(name, caption, value) {
    const take = button("use_this", () => {
      this.controls[name].set(value);
      (this.controls[name].input || take).focus();
      fill(this.messageFor(name));
    });
    take.setAttribute("aria-label", `${translate("use_this")}: ${fieldLabel(name)}`);
    const text = element("p", { dir: "auto" }, element("small", {}, caption), [value].flat().join(", ") || "—");
    fill(this.messageFor(name), element("div", { class: "offer" }, text, take));
    this.messageFor(name).closest("details")?.setAttribute("open", "");
  }

  /**
   * Runs something on the form's behalf. If it is refused, what was typed stays.
   * @param {() => Promise<unknown>} work
   */
  async run(work) {
    for (const slot of [this.general, ...Object.values(this.messages)]) if (slot.querySelector(".problem")) fill(slot);
    for (const { input } of Object.values(this.controls)) input?.removeAttribute("aria-invalid");
    try {
      await work();
    } catch (error) {
      this.showRefusal(problemsOf(error), error instanceof Refusal ? error.conflicts : {});
    }
  }

  /**
   * @param {EditorProblem[]} problems
   * @param {Record<string, EditorValue>} conflicts
   */
  showRefusal(problems, conflicts) {
    for (const problem of problems) {
      const name = problem.field || "";
      const slot = this.messages[name]?.isConnected ? this.messages[name] : this.general;
      const key = `invalid_${kindsOfField[name] || name}`;
      slot.append(describeProblem(hasString(key) ? { ...problem, message: translate(key), remedy: "" } : problem));
      slot.closest("details")?.setAttribute("open", "");
      this.controls[name]?.input?.setAttribute("aria-invalid", "true");
    }
    for (const [name, value] of Object.entries(conflicts)) {
      // The owner has now seen it, so saving again replaces it.
      this.base[name] = value;
      if (this.controls[name]) this.offer(name, translate("changed_elsewhere"), value);
      fill(this.general, describeProblem({ severity: "error", message: translate("conflict"), remedy: "" }));
    }
    const first = problems[0]?.field || Object.keys(conflicts)[0];
    this.controls[first]?.input?.focus({ preventScroll: true });
    (this.messages[first] || this.general).scrollIntoView({ block: "center" });
  }

  /**
   * @param {() => Promise<unknown>} submit
   * @param {Child[]} content
   * @param {string} key Of the label of the button that submits it.
   * @param {...Child} others Further buttons.
   */
  render(submit, content, key, ...others) {
    const submitter = element("button", { class: "button primary" }, translate(key));
    const footer = element("div", { class: "form-footer" }, this.general, submitter, ...others);
    const form = element("form", { novalidate: true }, ...content, footer);
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (form.hasAttribute("aria-busy")) return;
      form.setAttribute("aria-busy", "true");
      await this.run(submit).finally(() => form.removeAttribute("aria-busy"));
    });
    return form;
  }
}

/**
 * @param {EditorValue} one
 * @param {EditorValue} other
 */
export function differ(one, other) {
  return JSON.stringify(one) !== JSON.stringify(other);
}

/**
 * Shows a form over the page, until it is cancelled or `submit` succeeds.
 * @param {string} title
 * @param {Form} form
 * @param {Child[]} content
 * @param {string} key Of the label of the button that submits it.
 * @param {() => Promise<unknown>} submit
 */
export function showDialog(title, form, content, key, submit) {
  const [id, restoreFocus] = [newID(), noteFocus()];
  const dialog = element("dialog", { "aria-labelledby": id });
  dialog.addEventListener("close", () => {
    dialog.remove();
    restoreFocus();
  });
  const finish = () => submit().then(() => dialog.close());
  const cancel = button("cancel", () => dialog.close());
  fill(dialog, element("h2", { id, dir: "auto" }, title), form.render(finish, content, key, cancel));
  document.body.append(dialog);
  dialog.showModal();
  // Where there is only a question, a second Enter must not answer it.
  const first = dialog.querySelector("input:not([type=radio]:not(:checked))");
  const target = Object.keys(form.controls).length > 0 ? first : cancel;
  if (target instanceof HTMLElement) target.focus();
}
