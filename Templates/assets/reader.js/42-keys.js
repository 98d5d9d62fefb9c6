// The keyboard and the wheel.

import { selectOne } from "../site.js/11-elements.js";

/** @typedef {import("./37-reader.js").Reader} Reader */

/** A trackpad sends a stream of events for one gesture; this long a pause, in milliseconds, ends it. */
const wheelPause = 120;

/**
 * @param {Reader} reader
 * @param {import("../annotations.js/33-find-bar.js").FindBar | null} findBar
 */
export function setUpKeys(reader, findBar) {
  const { viewport, pages } = reader;
  addEventListener("keydown", (event) => {
    const { key, shiftKey, target } = event;
    const hasCommand = event.ctrlKey || event.metaKey;
    const owner = `input, select, audio, video${key === " " ? ", button, summary" : ""}`;
    if (event.altKey || selectOne("dialog[open]")) return;
    if (target instanceof Element && target.closest(owner) && !hasCommand) return;
    const rightward = viewport.readsLeftwards ? -1 : 1;
    /** @type {Record<string, number>} */
    const screens = { PageDown: 1, PageUp: -1, " ": shiftKey ? -1 : 1 };
    if (!reader.scroll.isActive) Object.assign(screens, { ArrowDown: 1, ArrowUp: -1 });
    const step = { ...screens, ArrowRight: rightward, ArrowLeft: -rightward }[key];

    if (findBar && key === (hasCommand ? "f" : "/")) findBar.open();
    else if (hasCommand || (shiftKey && key !== " ")) return;
    else if (key === "Home" || key === "End") reader.chapter.text.show({ progression: Number(key === "End") });
    else if (!step) return void (key === "ArrowUp" && reader.scroll.extend(-1));
    else if (!(viewport.isFixed && key in screens && pages.scrollOn(step > 0 ? 1 : -1))) reader.turn(step > 0 ? 1 : -1);
    event.preventDefault();
  });
}

/** @param {Reader} reader */
export function setUpWheel(reader) {
  const { viewport, view } = reader;
  let lastTime = 0;
  /** @param {WheelEvent} event */
  const onWheel = ({ deltaX, deltaY, ctrlKey, timeStamp }) => {
    if (ctrlKey || Math.abs(deltaY) <= Math.abs(deltaX)) return;
    const [step, isNewGesture] = [/** @type {1 | -1} */ (Math.sign(deltaY)), timeStamp - lastTime > wheelPause];
    lastTime = timeStamp;
    const turnsPages = viewport.isPaged || (viewport.isFixed && view.scrollHeight <= view.clientHeight + 1);
    if (turnsPages) return isNewGesture && reader.turn(step);
    if (viewport.isFixed) return;
    if (viewport.isAtEdge(step)) return reader.runOn(step, isNewGesture);
    if (viewport.isVertical) viewport.moveTo(viewport.offset + deltaY);
  };
  view.addEventListener("wheel", onWheel, { passive: true });
}
