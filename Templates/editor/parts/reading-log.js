// Offers to put what the owner has read in their view of the site into the reading log. It takes a press
// here, because any script in that view could claim a reading, and a status can decide what is published.

import { button, element, fill, iconButton, icons, latest, part } from "./elements.js";
import { attempt, change } from "./messages.js";
import { ask, site } from "./server.js";
import { statusLabel, translate } from "./text.js";

const SHOWN_MARKS = 3;

/** @type {ReadingMark[]} Those that the view last reported, and the owner has not answered. */
let open = [];

/** Libraries that are edited in turn share a port, and so its storage. */
const storageKey = () => `hbsite:editor:v1:reading:${site.folder}`;

/** @returns {Record<string, string>} The last answered choice for each field of each book. */
const answered = () => JSON.parse(localStorage.getItem(storageKey()) || "{}");

/** @param {ReadingMark} mark */
const entryOf = ({ id, field, value, version }) => [`${field} ${id}`, `${value} ${version}`];

/** @param {ReadingMark[]} marks Are not offered again, even if the log is changed later. */
function settle(marks) {
  localStorage.setItem(storageKey(), JSON.stringify({ ...answered(), ...Object.fromEntries(marks.map(entryOf)) }));
}

/** @param {ReadingMark} mark Gains its day by the owner's own clock. */
function dated(mark) {
  const time = new Date(mark.time);
  const parts = [time.getFullYear(), time.getMonth() + 1, time.getDate()];
  return { ...mark, date: parts.map((number) => String(number).padStart(2, "0")).join("-") };
}

/** @param {ReadingMark & { title: string }} mark */
function describe({ title, field, value }) {
  const label = field === "rating" ? `★ ${value}` : statusLabel(value);
  return element("li", {}, element("bdi", {}, title), " · ", label);
}

/** @param {(ReadingMark & { title: string })[]} marks */
function show(marks) {
  function close() {
    settle(marks);
    open = [];
    fill(part("reading"));
  }
  async function log() {
    await change("reading/log", { marks });
    close();
    dispatchEvent(new Event("editor:refreshed"));
  }
  if (marks.length === 0) return close();
  const count = marks.length - SHOWN_MARKS;
  const rest = count > 0 && element("li", {}, translate("more_marks", { count }));
  fill(
    part("reading"),
    element("ul", {}, ...marks.slice(0, SHOWN_MARKS).map(describe), rest),
    button("log_reading", () => attempt(log), "quiet"),
    iconButton(icons.remove, translate("do_not_log"), close)
  );
}

const update = latest(async () => {
  const marks = open.map(dated);
  /** @type {{ number: number, title: string }[]} */
  const found = marks.length > 0 ? (await ask("reading/unlogged", { marks })).marks : [];
  const unlogged = new Set(found.map(({ number }) => number));
  settle(marks.filter((_, number) => !unlogged.has(number)));
  return found.map(({ number, title }) => ({ ...marks[number], title }));
}, show);

/** @param {ReadingMark[]} marks All that the owner's view holds. */
export function offerToLog(marks) {
  const known = answered();
  const fresh = marks.filter((mark) => known[entryOf(mark)[0]] !== entryOf(mark)[1]);
  // An audiobook reports its place again and again, which must not redraw the buttons.
  if (String(fresh.map(entryOf)) === String(open.map(entryOf))) return;
  open = fresh;
  attempt(update);
}
