import { selectOne } from "../site.js/11-elements.js";
import { setZoom, stepZoom } from "./22-zoom.js";

/**
 * Up, Down, Space, Home and End are the browser's own.
 * @param {import("./21-pages.js").PageColumn} column
 * @param {import("../annotations.js/33-find-bar.js").FindBar} findBar
 */
export function setUpViewerKeys(column, findBar) {
  const turn = (/** @type {number} */ step) => () => column.goTo({ page: column.currentPage + step, top: 0 });
  /** @type {Record<string, () => void>} */
  const zoomKeys = {
    "+": () => stepZoom(column, 1),
    "=": () => stepZoom(column, 1),
    "-": () => stepZoom(column, -1),
    0: () => setZoom(column, 1),
  };
  /** @type {Record<string, () => void>} */
  const commandKeys = { ...zoomKeys, f: () => findBar.open() };
  /** @type {Record<string, () => void>} */
  const plainKeys = { ...zoomKeys, "/": () => findBar.open(), Escape: () => findBar.close() };
  /** @type {Record<string, () => void>} */
  const turningKeys = { ArrowLeft: turn(-1), ArrowRight: turn(1) };

  addEventListener("keydown", (event) => {
    if (event.altKey || selectOne("dialog[open]")) return;
    const isTyping = event.target instanceof HTMLInputElement;
    // Otherwise the arrows move across a zoomed page, or extend a selection.
    const mayTurn = column.scroller.scrollWidth <= column.scroller.clientWidth && !event.shiftKey;
    const unmodified = isTyping ? {} : { ...plainKeys, ...(mayTurn && turningKeys) };
    const action = (event.ctrlKey || event.metaKey ? commandKeys : unmodified)[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });
}
