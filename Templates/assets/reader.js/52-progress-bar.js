import { buildIconButton } from "../annotations.js/30-panels.js";
import { progressLabel } from "../reading.js/20-positions.js";
import { translate } from "../site.js/10-translation.js";
import { buildElement } from "../site.js/11-elements.js";
import { addressOfPoint, spine } from "./20-book.js";
import { openInBook } from "./40-navigation.js";

const sliderSteps = 1000;

/**
 * Replaces the links to the neighbouring chapters with page turns and a slider.
 * @param {import("./33-chapter.js").OpenChapter} chapter
 * @param {HTMLElement} bar
 */
export function setUpProgressBar(chapter, bar) {
  const { viewport } = chapter;
  const slider = buildElement("input", { type: "range", max: sliderSteps });
  slider.setAttribute("aria-label", translate("reading_progress"));
  const title = buildElement("span", { dir: "auto" });
  const figures = buildElement("span", { dir: "auto" });
  const previous = buildIconButton("previous", translate("previous_page"), () => chapter.turn(-1));
  const next = buildIconButton("next", translate("next_page"), () => chapter.turn(1));

  /**
   * @param {number} number Of a chapter.
   * @param {number} progress
   * @param {{number: number, count: number} | null} page
   */
  function describe(number, progress, page, section = "") {
    const { title: chapterTitle, isFixed } = spine.chapters[number - 1];
    const name = section || chapterTitle;
    const counted = isFixed ? { number, count: spine.chapters.length } : page;
    title.textContent = name;
    figures.textContent = `${counted ? `${translate("page_of", counted)} · ` : ""}${progressLabel(progress)}`;
    slider.value = String(progress * sliderSteps);
    slider.style.setProperty("--hb-progress", `${progress * 100}%`);
    slider.setAttribute("aria-valuetext", `${progressLabel(progress)} ${name}`);
  }

  chapter.addEventListener("move", () => {
    const page = viewport.isPaged ? { number: viewport.page, count: viewport.pageCount } : null;
    const { progress, locator } = chapter.place;
    describe(chapter.number, progress, page, locator.section);
  });
  const chosenProgress = () => slider.valueAsNumber / sliderSteps;
  const go = () => openInBook(chapter, addressOfPoint(spine.pointAt(chosenProgress())));
  // A drag goes where it ends. Keys only choose until Enter, since each step could load a page.
  slider.addEventListener("input", () => describe(spine.pointAt(chosenProgress()).chapter, chosenProgress(), null));
  let isByKeyboard = false;
  slider.addEventListener("pointerdown", () => (isByKeyboard = false));
  slider.addEventListener("keydown", ({ key }) => {
    isByKeyboard = true;
    if (key === "Enter") go();
  });
  slider.addEventListener("change", () => {
    if (isByKeyboard) return;
    go();
    slider.blur();
  });
  slider.addEventListener("blur", () => isByKeyboard && chapter.dispatchEvent(new Event("move")));
  const labels = buildElement("p", {}, title, figures);
  bar.replaceChildren(previous, buildElement("div", { class: "hb-progress" }, labels, slider), next);
}

/** In scrolling, the bars give way as the visitor reads on, and return when they go back. */
export function hideBarsWhileScrolling() {
  let [last, isByVisitor] = [scrollY, false];
  for (const type of ["wheel", "touchmove"]) addEventListener(type, () => (isByVisitor = true), { passive: true });
  addEventListener("pointerdown", () => (isByVisitor = false));
  addEventListener("scroll", () => {
    if (Math.abs(scrollY - last) < 24) return;
    const isAtEnd = scrollY + innerHeight > document.documentElement.scrollHeight - 48;
    if (isByVisitor) document.body.classList.toggle("hb-quiet", scrollY > last && !isAtEnd);
    last = scrollY;
  });
}
