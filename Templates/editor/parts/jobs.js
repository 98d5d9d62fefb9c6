// Long work on the server, which goes on whichever page is shown.

import { element, fill, pageButton, part } from "./elements.js";
import { describeProblem, progressBar, showToast } from "./messages.js";
import { address, listenWhileShown } from "./router.js";
import { ask } from "./server.js";
import { translate } from "./text.js";

/** @type {Record<string, EditorJob>} By the name of the page that shows each. */
const jobs = {};

/**
 * @param {string} name
 * @param {EditorJob} job
 */
function note(name, job) {
  const known = jobs[name];
  // An answer may have been overtaken by a later one.
  if (known && (job.number < known.number || (job.number === known.number && !known.isRunning))) return;
  jobs[name] = job;
  dispatchEvent(new Event(`editor:job:${name}`));
  if (!known?.isRunning || job.isRunning || document.body.dataset.page === name) return;
  const details = pageButton("job_details", address(name), "quiet");
  details.addEventListener("click", () => fill(part("toast")));
  showToast(element("p", {}, translate(`${name}_${job.result ? "ended" : "failed"}`)), details);
}

addEventListener("editor:jobs", (event) => {
  for (const [name, job] of Object.entries(/** @type {CustomEvent} */ (event).detail)) note(name, job);
});

/**
 * Runs an action that starts or stops a job.
 * @param {string} name
 * @param {string} action
 * @param {object} [parameters]
 */
export async function steerJob(name, action, parameters) {
  note(name, await ask(action, parameters));
}

/** @param {EditorJob} job */
function describeProgress({ phase, done, total, seconds, isStopping }) {
  const minutes = done > 0 && seconds >= 10 ? Math.ceil((seconds * (total - done)) / done / 60) : 0;
  const parts = [
    translate(isStopping ? "job_stopping" : phase),
    total > 0 && translate("job_count", { count: done, other: total }),
    minutes > 0 && translate("job_time_left", { count: minutes }),
  ];
  return progressBar(parts.filter(Boolean).join(" · "), total > 0 ? done / total : undefined);
}

/**
 * @param {string} name
 * @param {EditorJob} job
 * @param {(job: EditorJob) => import("./elements.js").Child[]} describe
 */
function describeEnd(name, job, describe) {
  const time = new Date(job.endTime * 1000).toLocaleString(document.documentElement.lang);
  const problems = job.problems.map(describeProblem);
  const isFolded = job.result && job.problems.every(({ severity }) => severity !== "error");
  const summary = element("summary", {}, translate("problem_count", { count: problems.length }));
  return element(
    "div",
    { class: job.result ? "callout outcome" : "callout outcome failed" },
    !job.result && element("p", {}, element("strong", {}, translate(`${name}_failed`))),
    ...(isFolded ? [] : problems),
    ...describe(job),
    element("p", { class: "hint" }, time),
    isFolded && problems.length > 0 && element("details", {}, summary, ...problems)
  );
}

/**
 * Shows how far a job has come, and then how it ended, until the page is left.
 * @param {string} name
 * @param {(job: EditorJob) => import("./elements.js").Child[]} describe What to say once it has ended.
 * @param {(isRunning: boolean) => void} onChange Called at once, and whenever it starts or ends.
 */
export function jobPanel(name, describe, onChange) {
  // Only the end is read out.
  const [progress, outcome] = [element("div"), element("div", { role: "status" })];
  let shown = "";
  function update() {
    const job = jobs[name];
    const isRunning = Boolean(job?.isRunning);
    fill(progress, isRunning && describeProgress(job));
    const state = `${job?.number || 0} ${isRunning}`;
    if (state === shown) return;
    fill(outcome, job?.number > 0 && !isRunning && describeEnd(name, job, describe));
    if (shown) (isRunning ? progress : outcome).scrollIntoView({ block: "nearest" });
    shown = state;
    onChange(isRunning);
  }
  update();
  listenWhileShown(`editor:job:${name}`, update);
  return element("div", {}, progress, outcome);
}
