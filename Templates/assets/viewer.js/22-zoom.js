import { hideBars, tapCounter, watchPinches } from "../annotations.js/34-gestures.js";
import { rememberZoom, rememberedZoom } from "../annotations.js/35-zooms.js";
import { storedPreferences } from "../reading.js/22-preferences.js";

/** @typedef {import("./21-pages.js").PageColumn} PageColumn */

/** 1 is the width of the window, or of a comfortable page in a wide one. */
const zoomSteps = [0.33, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 3, 4];
const doubleTapZoom = 2;

/**
 * @param {PageColumn} column
 * @param {number} zoom
 * @param {ClientPoint} [centre] The middle of the window's top edge, unless given.
 */
export function setZoom(column, zoom, centre) {
  const { left, top, width } = column.scroller.getBoundingClientRect();
  const point = centre ? { x: centre.clientX - left, y: centre.clientY - top } : { x: width / 2, y: column.inset };
  column.zoomAround(Math.min(Math.max(zoom, zoomSteps[0]), zoomSteps[zoomSteps.length - 1]), point);
}

/**
 * @param {PageColumn} column
 * @param {1 | -1} direction
 */
export function stepZoom(column, direction) {
  const further = zoomSteps.filter((step) => (step - column.zoom) * direction > 0.01);
  setZoom(column, (direction > 0 ? further[0] : further.pop()) || column.zoom);
}

/**
 * @param {PageColumn} column
 * @param {ReadingSource} source
 */
export function keepZoom(column, source) {
  const { place } = column;
  const zoom = rememberedZoom(source) || Number(storedPreferences().pdf_zoom);
  if (zoom) setZoom(column, zoom);
  column.goTo(place);
  column.addEventListener("zoom", () => rememberZoom(source, column.zoom));
}

/** @param {PageColumn} column */
export function setUpPDFGestures(column) {
  const { scroller } = column;
  watchPinches(scroller, () => column.zoom, (zoom, centre) => setZoom(column, zoom, centre));
  const countTap = tapCounter(hideBars, (point) => {
    getSelection()?.removeAllRanges();
    setZoom(column, column.zoom > 1.05 ? 1 : doubleTapZoom, point);
  });
  // Two clicks of a mouse select a word, and a tap on a selection only ends it.
  let isTap = false;
  scroller.addEventListener("pointerdown", ({ pointerType }) => {
    isTap = pointerType !== "mouse" && !String(getSelection());
  });
  scroller.addEventListener("click", (event) => {
    const isOnLink = event.target instanceof Element && event.target.closest("a");
    if (isTap && !isOnLink && !event.defaultPrevented) countTap(event);
  });
}
