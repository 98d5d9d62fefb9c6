import { savePreference, storedPreferences } from "../reading.js/22-preferences.js";

/** @typedef {import("./21-pages.js").PageColumn} PageColumn */

/** 1 is the width of the window, or of a comfortable page in a wide one. */
const zoomSteps = [0.33, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 3, 4];

/**
 * @param {PageColumn} column
 * @param {number} zoom
 * @param {{clientX: number, clientY: number}} [centre] The middle of the window's top edge, unless given.
 */
export function setZoom(column, zoom, centre) {
  const { left, top, width } = column.scroller.getBoundingClientRect();
  const point = centre ? { x: centre.clientX - left, y: centre.clientY - top } : { x: width / 2, y: 0 };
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
 * Up to a zoom that only crops the margins, since a closer look is at one spot of one book.
 * @param {PageColumn} column
 */
export function rememberZoom(column) {
  const { place } = column;
  const zoom = Number(storedPreferences().pdf_zoom);
  if (zoom) setZoom(column, zoom);
  column.goTo(place);
  column.addEventListener("zoom", () => {
    if (column.zoom <= 1.5 && column.zoom !== storedPreferences().pdf_zoom) savePreference("pdf_zoom", column.zoom);
  });
}

/**
 * A pinch zooms the pages and not the controls. A trackpad's arrives as Ctrl and the wheel.
 * @param {PageColumn} column
 */
export function setUpPinch(column) {
  const { scroller } = column;
  /** @param {TouchList} touches */
  const spread = ([a, b]) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  let zoomPerPixel = 0;

  scroller.addEventListener("touchstart", ({ touches }) => {
    zoomPerPixel = touches.length === 2 ? column.zoom / Math.max(spread(touches), 1) : 0;
  }, { passive: true });

  scroller.addEventListener("touchmove", (event) => {
    if (event.touches.length !== 2 || !zoomPerPixel) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = event.touches;
    const centre = { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
    setZoom(column, zoomPerPixel * spread(event.touches), centre);
  }, { passive: false });

  scroller.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    // One notch of a mouse's wheel is many times a step of a pinch.
    setZoom(column, column.zoom * Math.exp(-Math.min(Math.max(event.deltaY, -20), 20) / 100), event);
  }, { passive: false });
}
