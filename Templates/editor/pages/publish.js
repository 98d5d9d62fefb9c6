// Where the library goes, who can read it there, and the button that sends it.

import { button, element, heading, pageButton, section } from "../parts/elements.js";
import { Form, showDialog } from "../parts/form.js";
import { jobPanel, steerJob } from "../parts/jobs.js";
import { attempt, change } from "../parts/messages.js";
import { address, goTo, showPage } from "../parts/router.js";
import { ask } from "../parts/server.js";
import { translate } from "../parts/text.js";

/** @typedef {{ destination: Record<string, string>, access: string, passphrases: number }} Deployment */

/**
 * @param {string} title
 * @param {import("../parts/elements.js").Child[]} facts
 * @param {...import("../parts/elements.js").Child} actions
 */
function step(title, facts, ...actions) {
  const buttons = element("div", { class: "buttons" }, ...actions);
  return section(translate(title), element("div", { class: "step" }, ...facts, buttons));
}

/** @param {Deployment} deployment */
function destinationStep({ destination: { kind, destination, branch, base_url: url } }) {
  if (!destination) {
    const facts = [element("p", {}, translate("no_destination"))];
    return step("page_destination", facts, pageButton("choose_destination", address("destination"), "primary"));
  }
  const details = [translate(`kind_${kind}`), kind === "git" && branch, url].filter(Boolean).join(" · ");
  const facts = [element("p", { class: "address" }, destination), element("p", { class: "hint" }, details)];
  return step("page_destination", facts, pageButton("change_destination", address("destination")));
}

/** @param {"private" | "public"} access A private library goes on to its first passphrase, if it has none. */
export async function chooseAccess(access) {
  await change("deploy/access", { access });
  if (access === "private" && (await ask("deploy")).passphrases === 0) goTo("passphrases", { add: "yes" });
  else showPage();
}

/** @param {Deployment} deployment */
function accessStep({ access, passphrases: count }) {
  const warning = element("p", {}, translate("make_public_warning"));
  const makePublic = () =>
    showDialog(translate("make_public"), new Form(), [warning], "make_public", () => chooseAccess("public"));
  const key = access === "private" && count === 0 ? "access_nobody" : `access_${access || "unchosen"}`;
  return step(
    "who_reads",
    [element("p", {}, translate(key, { count }))],
    access !== "private" && button("make_private", () => attempt(() => chooseAccess("private"))),
    (access === "private" || count > 0) && pageButton("page_passphrases", address("passphrases")),
    access !== "public" && button("make_public", makePublic, access && "quiet")
  );
}

/** @param {number} bytes */
function sizeOf(bytes) {
  const [unit, size] = bytes < 1e6 ? ["kilobyte", bytes / 1e3] : ["megabyte", bytes / 1e6];
  return size.toLocaleString(document.documentElement.lang, { style: "unit", unit, maximumFractionDigits: 1 });
}

/**
 * @param {Record<string, any>} result
 * @param {string} url The site's.
 */
function describeResult({ isDryRun, sent, bytes, deleted, dropsHistory }, url) {
  const title = isDryRun ? "publish_tried" : sent + deleted > 0 ? "published" : "published_already";
  const counts = { count: sent, name: sizeOf(bytes), other: deleted };
  const visit = element("a", { href: url, target: "_blank", rel: "noreferrer" }, url);
  return [
    element("p", {}, element("strong", {}, translate(title))),
    title !== "published_already" && element("p", {}, translate(isDryRun ? "files_to_send" : "files_sent", counts)),
    dropsHistory && element("p", {}, translate("history_dropped")),
    !isDryRun && url && element("p", {}, visit),
  ];
}

/**
 * @param {Deployment} deployment
 * @param {boolean} isReady Whether both choices have been made.
 */
async function sendingStep({ destination, access }, isReady) {
  const { published, withheld } = await ask("publication");
  let isAvailable = false;
  /** @param {object} options */
  async function start(options) {
    if (!isAvailable) return;
    await attempt(() =>
      steerJob("publish", "deploy/start", { destination, access, ...options }).catch((error) => {
        // It may have been refused because this page is out of date.
        showPage(true);
        throw error;
      })
    );
  }
  const buttons = [
    button("publish_now", () => start({}), "primary"),
    button("try_publishing", () => start({ isDryRun: true })),
  ];

  /** @param {EditorJob} job */
  function describe({ result, problems, phase }) {
    if (result) return describeResult(result, destination.base_url);
    if (problems.some(({ remedy }) => remedy.includes("--allow-removals"))) {
      const anyway = button("publish_anyway", () => start({ allowsRemovals: true }));
      return [element("p", {}, translate("many_removed")), anyway];
    }
    return [phase === "job_sending" && destination.kind === "git" && element("p", {}, translate("login_hint"))];
  }
  const panel = jobPanel("publish", describe, (isRunning) => {
    isAvailable = isReady && !isRunning;
    // A button that is truly disabled would lose the focus.
    for (const each of buttons) each.setAttribute("aria-disabled", String(!isAvailable));
  });
  const counts = [
    translate("books_to_send", { count: published }),
    withheld > 0 && translate("books_not_for_all", { count: withheld }),
  ];
  const list = element("a", { href: address("publication") }, translate("page_publication"));
  const facts = [
    element("p", {}, counts.filter(Boolean).join(" "), " ", list),
    element("p", { class: "hint" }, translate(isReady ? `sent_${access}` : "choose_first")),
  ];
  return [step("send_it", facts, ...buttons), panel];
}

/** @type {EditorPage} */
export const page = {
  name: "publish",
  icon: "M12 16V4M7 9l5-5 5 5M4 15v5h16v-5",
  async render() {
    /** @type {Deployment} */
    const deployment = await ask("deploy");
    const isReady = Boolean(deployment.destination.destination && deployment.access);
    const choices = [destinationStep(deployment), accessStep(deployment)];
    const sending = await sendingStep(deployment, isReady);
    return [
      heading(translate("page_publish"), translate("publish_hint")),
      ...(isReady ? [...sending, ...choices] : [...choices, ...sending]),
    ];
  },
};
