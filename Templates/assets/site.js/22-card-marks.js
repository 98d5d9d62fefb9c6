// The visitor's own status and rating of a book. my-library.js changes them.

import { watchStored } from "../head.js/10-storage.js";
import { siteLanguage, translate } from "./10-translation.js";
import { buildElement, selectAll, selectOne } from "./11-elements.js";
import { recordKey } from "./15-records.js";
import { recordAt, recordsOf } from "./17-store.js";
import { statusLabel } from "./22-card-fields.js";

export const ownStatuses = ["currently-reading", "to-read", "read"];

/**
 * Moving on in a book means reading it. That is not stored, so it cannot undo another device's "read".
 * @param {string} id
 */
export function ownStatus(id) {
  const { value = null, time = 0 } = recordAt(recordKey("status", id)) || {};
  const hasMoved = recordsOf("positions").some((position) => position.time > time && position.value.book?.id === id);
  return hasMoved && value?.status !== "read" ? ownStatuses[0] : ownStatuses.find((name) => name === value?.status);
}

/** @param {string} id */
export function ownRating(id) {
  return [1, 2, 3, 4, 5].find((rating) => rating === recordAt(recordKey("ratings", id))?.value?.rating);
}

/** @param {string} id */
export function ownReadingLabel(id) {
  const rating = ownRating(id);
  const marks = [statusLabel(ownStatus(id)), rating && `★\u00a0${rating.toLocaleString(siteLanguage)}`].filter(Boolean);
  return marks.length ? translate("own_marks", { marks: marks.join(" · ") }) : "";
}

/** @param {HTMLElement} card */
export function markOwnReading(card) {
  const label = ownReadingLabel(card.dataset.id || "");
  selectOne("small.own", card)?.remove();
  const next = selectOne(":scope > :is(.where, button)", card);
  if (label) card.insertBefore(buildElement("small", { class: "own" }, label), next);
}

/** @param {() => void} update */
export function watchOwnReading(update) {
  for (const kind of ["status", "ratings", "positions"]) watchStored(kind, update);
}

export function setUpOwnMarks() {
  watchOwnReading(() => selectAll(".card:not(#hb-book *)").forEach(markOwnReading));
}
