// What the editor says outside its pages: what was saved, what went wrong, and what takes time.

import { button, element, fill, iconButton, icons, part } from "./elements.js";
import { ask, Refusal, site } from "./server.js";
import { describeStep, translate } from "./text.js";

const POLL_MILLISECONDS = 700;
const TOAST_MILLISECONDS = 10000;
let toastTimer = 0;
let wasBusy = false;

/** @param {string} text */
function sentence(text) {
  return text ? text[0].toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".") : "";
}

/** @param {EditorProblem} problem The server's own are in English, as the commands' are. */
export function describeProblem({ severity, message, remedy, place, others = [] }) {
  const rows = others.map((other) =>
    element("li", {}, sentence(other.message), other.place !== place && element("small", {}, other.place))
  );
  const summary = element("summary", {}, translate("show_others", { count: rows.length }));
  return element(
    "div",
    { class: "problem", "data-severity": severity },
    element("p", { lang: (remedy && "en") || null }, `${sentence(message)} ${sentence(remedy)}`),
    place && element("small", {}, place),
    rows.length > 0 && element("details", {}, summary, element("ul", { lang: "en" }, ...rows))
  );
}

/**
 * @param {unknown} error
 * @returns {EditorProblem[]}
 */
export function problemsOf(error) {
  if (error instanceof Refusal) return error.problems;
  throw error;
}

/** @param {...import("./elements.js").Child} content */
export function showToast(...content) {
  clearTimeout(toastTimer);
  const close = iconButton(icons.remove, translate("close"), () => fill(part("toast")));
  fill(part("toast"), ...content, close);
}

function hideToastUnlessUsed() {
  if (part("toast").matches(":hover, :focus-within")) toastTimer = setTimeout(hideToastUnlessUsed, 1000);
  else fill(part("toast"));
}

// Over the next form, Undo would seem to be about what is being typed.
addEventListener("input", () => part("toast").querySelector("strong, .problem") || fill(part("toast")));

/**
 * Runs something that has no form in which to show its refusal.
 * @param {() => Promise<unknown>} work
 */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    showToast(element("div", {}, ...problemsOf(error).slice(0, 3).map(describeProblem)));
  }
}

/**
 * Runs an action that changes the library, and offers to undo it.
 * @param {string} action
 * @param {object} parameters
 */
export async function change(action, parameters) {
  const answer = await ask(action, parameters);
  /** @type {EditorStep | null} */
  const step = answer.step;
  site.revision = answer.revision;
  wasBusy = false;
  fill(part("activity"));
  const warnings = [
    answer.released > 0 && translate("released", { count: answer.released }),
    answer.hasOpenComment && translate("open_comment"),
  ].filter(Boolean);
  if (step) {
    const text = step.undone ? translate("undone", { name: describeStep(step) }) : describeStep(step);
    showToast(
      element("p", {}, text, ...warnings.map((warning) => element("strong", {}, warning))),
      button(step.undone ? "redo" : "undo", () => revert(step), "quiet")
    );
  } else if (!answer.problems?.length) {
    showToast(element("p", {}, translate("nothing_changed")));
  }
  // A word about who sees what stays until it is closed.
  if (warnings.length === 0) toastTimer = setTimeout(hideToastUnlessUsed, TOAST_MILLISECONDS);
  return answer;
}

/**
 * Undoes a step, or redoes one that was undone.
 * @param {EditorStep} step
 */
export function revert({ number, undone }) {
  return attempt(async () => {
    await change("history/revert", { number, undone: !undone });
    dispatchEvent(new Event("editor:reverted"));
  });
}

/**
 * @param {string} text
 * @param {number} [share] From 0 to 1, where that is known.
 */
export function progressBar(text, share) {
  return element("label", { class: "progress" }, text, element("progress", { value: share }));
}

/** Shows how far a long job has come, and sends `editor:changed` when someone else has changed the library. */
export async function watchActivity() {
  let delay = POLL_MILLISECONDS;
  const known = site.revision;
  try {
    const { revision, activity, jobs = {} } = await (document.hidden ? Promise.resolve({}) : ask("status"));
    dispatchEvent(new CustomEvent("editor:jobs", { detail: jobs }));
    const share = activity?.total ? activity.done / activity.total : undefined;
    // What is over in a moment needs no word. The server's own are in English.
    const text = document.documentElement.lang === "en" ? activity?.text : translate("working");
    fill(part("activity"), activity && wasBusy && progressBar(text, share));
    wasBusy = Boolean(activity);
    if (revision && known && revision > known && known === site.revision) dispatchEvent(new Event("editor:changed"));
  } catch (error) {
    fill(part("activity"), ...problemsOf(error).map(describeProblem));
    delay *= 4;
  }
  setTimeout(watchActivity, delay);
}
