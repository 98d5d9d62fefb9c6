// What fingers do to a page of a fixed shape, and to the bars.

/** In milliseconds, and in pixels. */
const doubleTapTime = 280;
const doubleTapReach = 40;

/** @param {boolean} [areHidden] The opposite of what they are, unless given. */
export function hideBars(areHidden) {
  document.body.classList.toggle("hb-quiet", areHidden);
}

/**
 * In scrolling, the bars give way as the visitor reads on, and return when they go back.
 * @param {HTMLElement} scroller
 */
export function hideBarsWhileScrolling(scroller) {
  let [last, isByVisitor] = [scroller.scrollTop, false];
  for (const type of ["wheel", "touchmove"]) addEventListener(type, () => (isByVisitor = true), { passive: true });
  addEventListener("pointerdown", () => (isByVisitor = false));
  (scroller === document.documentElement ? window : scroller).addEventListener("scroll", () => {
    const { scrollTop, clientHeight, scrollHeight } = scroller;
    const distance = scrollTop - last;
    if (Math.abs(distance) < 24) return;
    // A longer way is a jump, or makes up for a chapter that has come or gone above.
    if (isByVisitor && Math.abs(distance) < clientHeight) {
      hideBars(distance > 0 && scrollTop + clientHeight < scrollHeight - 48);
    }
    last = scrollTop;
  });
}

/**
 * Makes a listener for clicks that tells one tap from two. One is known only after a pause.
 * @param {() => void} onTap
 * @param {(point: ClientPoint) => void} onDoubleTap
 * @returns {(event: MouseEvent) => void}
 */
export function tapCounter(onTap, onDoubleTap) {
  /** @type {MouseEvent | null} */
  let first = null;
  let timer = 0;
  return (event) => {
    clearTimeout(timer);
    const isNear = first && Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < doubleTapReach;
    first = isNear ? null : event;
    if (isNear) return onDoubleTap(event);
    timer = setTimeout(() => {
      first = null;
      onTap();
    }, doubleTapTime);
  };
}

/**
 * A pinch zooms the pages and not the controls. A trackpad's arrives as Ctrl and the wheel.
 * @param {HTMLElement} element
 * @param {() => number} currentZoom 0 while there is nothing to zoom.
 * @param {(zoom: number, centre: ClientPoint) => void} zoomTo
 */
export function watchPinches(element, currentZoom, zoomTo) {
  /** @param {TouchList} touches */
  const spread = ([a, b]) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  let zoomPerPixel = 0;

  element.addEventListener("touchstart", ({ touches }) => {
    zoomPerPixel = touches.length === 2 ? currentZoom() / Math.max(spread(touches), 1) : 0;
  }, { passive: true });

  element.addEventListener("touchmove", (event) => {
    if (event.touches.length !== 2 || !zoomPerPixel) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = event.touches;
    const centre = { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
    zoomTo(zoomPerPixel * spread(event.touches), centre);
  }, { passive: false });

  element.addEventListener("wheel", (event) => {
    if (!event.ctrlKey || !currentZoom()) return;
    event.preventDefault();
    // One notch of a mouse's wheel is many times a step of a pinch.
    zoomTo(currentZoom() * Math.exp(-Math.min(Math.max(event.deltaY, -20), 20) / 100), event);
  }, { passive: false });
}
