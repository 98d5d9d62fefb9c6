// Goes where the address, a link or Back asks.

import { FoldedText } from "../annotations.js/10-folded-text.js";
import { readingPosition } from "../reading.js/20-positions.js";
import { annotationsOf } from "../reading.js/21-annotations.js";
import { buildElement, plainlyClickedLink, selectOne } from "../site.js/11-elements.js";
import { foundWords } from "./11-found-words.js";
import { linkTarget, linkedChapter, readerSource, spine } from "./20-book.js";

/** @typedef {import("./33-chapter.js").Chapter} Chapter */
/** @typedef {import("./37-reader.js").Reader} Reader */

/** In scrolling, how far down the window a search hit or a highlight is shown. */
export const leadOfHit = 0.3;

/**
 * Marks a search's words in a passage.
 * @param {Chapter} chapter
 * @param {number} passage
 * @param {string} query
 * @returns {Element} What to show.
 */
function markPassage({ element, text: { map } }, passage, query) {
  const [first, next] = [passage, passage + 1].map((number) => selectOne(`[data-passage="${number}"]`, element));
  if (!first) return element;
  const [from, to] = [map.offsetOf(first, 0), next ? map.offsetOf(next, 0) : map.text.length];
  const spans = foundWords(new FoldedText(map.text.slice(from, to + query.length * 4)), query, to - from);
  const mark = buildElement("mark", { class: "hb-found" });
  return spans.flatMap(({ start, end }) => map.wrap({ start: from + start, end: from + end }, mark))[0] || first;
}

/**
 * @param {Reader} reader
 * @param {Annotation} annotation
 */
export function showAnnotation(reader, annotation) {
  return reader.goToPlace(annotation, annotation.kind === "highlight" ? { isVisit: true, lead: leadOfHit } : {});
}

/**
 * @param {Reader} reader
 * @param {number} number Of a chapter.
 * @param {string} hash An element's id, or `at`, `annotation`, or `passage` and `find`.
 */
export function showFragment(reader, number, hash) {
  const request = new URLSearchParams(hash.slice(1));
  const address = `${number}.html${hash}`;
  const annotation = annotationsOf(readerSource).find(({ id }) => id === request.get("annotation"));
  if (annotation) return showAnnotation(reader, annotation);
  if (request.has("passage")) {
    /** @type {Element} */
    let hit;
    const show = (/** @type {Chapter} */ chapter) => {
      hit = hit || markPassage(chapter, Number(request.get("passage")), request.get("find") || "");
      chapter.text.showElement(hit, leadOfHit);
    };
    return reader.goTo(number, show, { isVisit: true, address });
  }
  const progression = Math.min(Math.max(Number(request.get("at")) || 0, 0), 1);
  const show = (/** @type {Chapter} */ { element, text }) => {
    const target = hash && linkTarget(hash, element);
    if (target) text.showElement(target);
    else text.show({ progression });
  };
  return reader.goTo(number, show, { address });
}

/** @param {Reader} reader */
async function followAddress(reader) {
  const { place, isVisit, origin } = Object(history.state);
  const stored = readingPosition(readerSource);
  const [number, hash] = [linkedChapter(location) || reader.chapter.number, location.hash];
  if (place) {
    await reader.goToPlace(place, { isVisit });
    return reader.offerWayBack(origin);
  }
  // A chapter's bare address resumes, if the stored place is in it or was thought to be.
  const points = stored && !hash ? spine.pointsOf(stored.locator, stored.progress) : [];
  const rank = points.findIndex(({ chapter }) => chapter === number);
  if (stored && (rank === 0 || (rank > 0 && (await reader.locate(stored)).chapter === number))) {
    await reader.goToPlace(stored);
  } else if (await showFragment(reader, number, hash)) {
    reader.offerWayBack(stored);
  }
}

/** @param {Reader} reader */
export async function setUpNavigation(reader) {
  history.scrollRestoration = "manual";
  await followAddress(reader);
  addEventListener("popstate", () => followAddress(reader));
  // A page that Back restores from memory is again where the visitor is.
  addEventListener("pageshow", ({ persisted }) => persisted && followAddress(reader));
  addEventListener("click", (event) => {
    const link = plainlyClickedLink(event);
    const address = link && new URL(link.getAttribute("href") || "about:blank", location.href);
    const number = address && linkedChapter(address);
    if (!number) return;
    event.preventDefault();
    const go = () => showFragment(reader, number, address.hash);
    if (link.closest(".hb-onward")) go();
    else reader.jump(go);
  });
  reader.viewport.book.addEventListener("focusin", ({ target }) => {
    const isByKeyboard = target instanceof Element && target.matches("#hb-book :focus-visible");
    if (isByKeyboard && reader.viewport.isPaged) reader.chapter.text.showElement(target);
  });
}
