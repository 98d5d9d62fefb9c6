import { buildIconButton } from "../annotations.js/30-panels.js";
import { progressLabel } from "../reading.js/20-positions.js";
import { translate } from "../site.js/10-translation.js";
import { buildElement } from "../site.js/11-elements.js";
import { spine } from "./20-book.js";
import { ReadingPace } from "./51-time-left.js";

const sliderSteps = 1000;

/**
 * Replaces the links to the neighbouring chapters with page turns and a slider.
 * @param {import("./37-reader.js").Reader} reader
 * @param {HTMLElement} bar
 */
export function setUpProgressBar(reader, bar) {
  const { viewport } = reader;
  const pace = new ReadingPace(reader);
  const slider = buildElement("input", { type: "range", max: sliderSteps });
  slider.setAttribute("aria-label", translate("reading_progress"));
  const title = buildElement("span", { dir: "auto" });
  const figures = buildElement("span", { dir: "auto" });
  const previous = buildIconButton("previous", translate("previous_page"), () => reader.turn(-1));
  const next = buildIconButton("next", translate("next_page"), () => reader.turn(1));

  /**
   * @param {string} name
   * @param {number} progress
   * @param {(string | Node)[]} details
   */
  function describe(name, progress, ...details) {
    title.textContent = name;
    figures.replaceChildren(...details, progressLabel(progress));
    slider.value = String(progress * sliderSteps);
    slider.style.setProperty("--hb-progress", `${progress * 100}%`);
    slider.setAttribute("aria-valuetext", `${progressLabel(progress)} ${name}`);
  }

  /** @type {(number: number | string, count?: number) => string} */
  const pageLabel = (number, count = spine.chapters.length) => `${translate("page_of", { number, count })} · `;
  /** @param {number[]} numbers Of fixed pages. */
  const printedLabel = (numbers) => {
    const [own, printed] = [numbers.join("–"), numbers.map((number) => spine.labelOf(number)).join("–")];
    const among = translate("find_count", { number: own, count: spine.chapters.length });
    return printed === own ? pageLabel(own) : `${printed} (${among}) · `;
  };

  reader.addEventListener("move", () => {
    const { place: { progress, locator }, chapter, chapters } = reader;
    const { minutesLeft } = pace;
    bar.dir = viewport.readsLeftwards ? "rtl" : "ltr";
    describe(
      locator.section || chapter.facts.title,
      progress,
      viewport.isFixed ? printedLabel(chapters.map(({ number }) => number)) : "",
      viewport.isPaged ? buildElement("span", { class: "hb-folio" }, pageLabel(viewport.page, viewport.pageCount)) : "",
      minutesLeft && progress < 1 ? `${translate("reader_minutes_left", { count: minutesLeft })} · ` : ""
    );
  });
  const chosenProgress = () => slider.valueAsNumber / sliderSteps;
  const go = () => {
    const point = spine.pointAt(chosenProgress());
    reader.jump(() => reader.goToPoint(point));
  };
  // A drag goes where it ends. Keys only choose until Enter, since each step could load a page.
  slider.addEventListener("input", () => {
    const { chapter } = spine.pointAt(chosenProgress());
    const { title: name, isFixed } = spine.chapters[chapter - 1];
    describe(name, chosenProgress(), isFixed ? printedLabel([chapter]) : "");
  });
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
  slider.addEventListener("blur", () => isByKeyboard && reader.dispatchEvent(new Event("move")));
  const labels = buildElement("p", {}, title, figures);
  bar.replaceChildren(previous, buildElement("div", { class: "hb-progress" }, labels, slider), next);
}
