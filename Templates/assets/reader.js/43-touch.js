// Taps, swipes and pinches.

import { hideBars, tapCounter, watchPinches } from "../annotations.js/34-gestures.js";

/** @typedef {import("./37-reader.js").Reader} Reader */

/** In pixels: how far a finger goes before its direction counts, and before it turns the page. */
const slack = 8;
const shortestSwipe = 40;
const shortestPull = 80;
const doubleTapZoom = 2.5;

/** Whether the visitor is doing something that turning a page would disturb. */
const isBusy = () => Boolean(String(getSelection())) || (visualViewport?.scale || 1) > 1.05;

/**
 * Turns the page, and slides the new one in from where the finger left the old.
 * @param {Reader} reader
 * @param {number} side Positive for the page on the right.
 * @param {number} distance How far the page has been moved to the right.
 */
async function turnTowards(reader, side, distance = 0) {
  const { viewport } = reader;
  const hasTurned = await reader.turn(side > 0 === viewport.readsLeftwards ? -1 : 1);
  if (hasTurned) hideBars(true);
  const width = viewport.isFixed ? reader.view.clientWidth : viewport.frame.width;
  viewport.glideFrom(distance + (hasTurned ? Math.sign(side) * width : 0));
}

/**
 * Whether a sideways drag is left to the browser, which moves a zoomed page as far as its edge.
 * @param {HTMLElement} view
 * @param {number} across
 */
function canPan({ scrollLeft, scrollWidth, clientWidth, classList }, across) {
  return classList.contains("hb-wide") && (across > 0 ? scrollLeft : scrollWidth - clientWidth - scrollLeft) > 1;
}

/**
 * @param {Reader} reader
 * @param {Touch} first
 */
function followDrag(reader, first) {
  const { viewport } = reader;
  let [distance, lastStep] = [0, 0];
  /** @type {boolean | undefined} */
  let isDragging;
  const listening = new AbortController();
  // On the target, which keeps getting the events even if it leaves the page.
  const options = { signal: listening.signal, passive: false };
  /** @type {(type: string, listener: (event: TouchEvent) => void) => void} */
  const listen = (type, listener) =>
    first.target.addEventListener(type, /** @type {EventListener} */ (listener), options);

  listen("touchmove", (event) => {
    const [across, down] = [event.touches[0].clientX - first.clientX, event.touches[0].clientY - first.clientY];
    if (event.touches.length > 1 || isBusy()) [isDragging, distance] = [false, 0];
    if (isDragging === undefined && Math.hypot(across, down) > slack) {
      isDragging = Math.abs(across) > Math.abs(down) && !canPan(reader.view, across);
    }
    if (!isDragging) return;
    if (event.cancelable) event.preventDefault();
    if (Math.abs(across - distance) > 2) lastStep = across - distance;
    distance = across;
    viewport.slide(distance);
  });
  for (const ending of ["touchend", "touchcancel"]) {
    listen(ending, () => {
      listening.abort();
      // A finger that has turned round has changed its mind.
      const isMeant = ending === "touchend" && Math.abs(distance) > shortestSwipe && lastStep * distance > 0;
      if (isMeant) turnTowards(reader, -distance, distance);
      else if (isDragging !== undefined) viewport.glideFrom(distance);
    });
  }
}

/**
 * In scrolling, a pull past either end of the page leads on.
 * @param {Reader} reader
 * @param {Touch} first
 */
function followPull(reader, first) {
  const { viewport } = reader;
  const edges = { [-1]: viewport.isAtEdge(-1), 1: viewport.isAtEdge(1) };
  reader.scroll.extend(1);
  const onEnd = (/** @type {Event} */ event) => {
    const [last] = /** @type {TouchEvent} */ (event).changedTouches;
    const sideways = (first.clientX - last.clientX) * (viewport.isReversed ? -1 : 1);
    const pull = viewport.isAcross ? sideways : first.clientY - last.clientY;
    const step = pull > 0 ? 1 : -1;
    if (Math.abs(pull) > slack && edges[step] && viewport.isAtEdge(step)) {
      reader.runOn(step, Math.abs(pull) > shortestPull);
    }
  };
  first.target.addEventListener("touchend", onEnd, { once: true });
}

/** @param {Reader} reader */
function setUpTaps(reader) {
  const { viewport, view, pages } = reader;
  const countTap = tapCounter(hideBars, (point) => pages.zoomTo(pages.zoom > 1.05 ? 1 : doubleTapZoom, point));
  // A click that ends a selection has cleared it by the time that it arrives.
  let wasBusy = false;
  let isMouse = false;
  view.addEventListener("pointerdown", ({ pointerType }) => {
    wasBusy = isBusy();
    isMouse = pointerType === "mouse";
  });
  view.addEventListener("click", (event) => {
    const { target, clientX, defaultPrevented } = event;
    if (!(target instanceof Element) || target.closest("a[href], summary, audio, video")) return;
    if (defaultPrevented || wasBusy || isBusy()) return;
    // A mouse on the text may be about to select a word.
    if (isMouse && !viewport.isFixed && target.closest("hb-body")) return;
    const side = clientX / innerWidth - 0.5;
    if (viewport.hasPages && Math.abs(side) > (viewport.isFixed ? 0.3 : 0.2)) turnTowards(reader, side);
    else if (viewport.isFixed) countTap(event);
    else hideBars();
  });
}

/** @param {Reader} reader */
export function setUpTouch(reader) {
  const { viewport, view, pages } = reader;
  view.addEventListener("touchstart", ({ touches }) => {
    if (touches.length === 1) (viewport.hasPages ? followDrag : followPull)(reader, touches[0]);
  }, { passive: true });
  setUpTaps(reader);
  let isWatchingPinches = false;
  // Only once there is a page to zoom, since such a listener makes scrolling wait for the script.
  const watchIfFixed = () => {
    if (isWatchingPinches || !viewport.isFixed) return;
    isWatchingPinches = true;
    watchPinches(view, () => (viewport.isFixed ? pages.zoom : 0), (zoom, centre) => pages.zoomTo(zoom, centre));
  };
  reader.addEventListener("move", watchIfFixed);
  watchIfFixed();
}
