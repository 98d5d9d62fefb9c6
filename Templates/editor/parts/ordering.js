import { element, fill, iconButton, icons } from "./elements.js";
import { translate } from "./text.js";

/**
 * Rows that are put in order by dragging their handles, or by the arrow keys on them.
 * @template Item
 */
export class OrderedRows {
  /** @param {(item: Item) => { name: string, content: Node }} describe */
  constructor(describe) {
    this.describe = describe;
    /** @type {Map<Element, Item>} */
    this.byRow = new Map();
    this.list = element("ol", { class: "rows ordered" });
    this.announcement = element("p", { class: "unseen", "aria-live": "assertive" });
    const hint = element("p", { class: "hint" }, translate("ordering_hint"));
    this.element = element("div", { class: "ordering" }, this.list, hint, this.announcement);
  }

  get items() {
    return [...this.list.children].map((row) => /** @type {Item} */ (this.byRow.get(row)));
  }

  /** @param {Item[]} items */
  set items(items) {
    fill(this.list);
    for (const item of items) this.append(item);
  }

  /** @param {Item} item */
  append(item) {
    const { name, content } = this.describe(item);
    const handle = iconButton(icons.handle, translate("move_item", { name }));
    const remove = iconButton(icons.remove, translate("remove_item", { name }), () => {
      (row.nextElementSibling || row.previousElementSibling)?.querySelector("button")?.focus();
      row.remove();
    });
    const row = element("li", {}, handle, content, remove);
    handle.classList.add("handle");
    handle.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
      event.preventDefault();
      this.move(row, event.key === "ArrowUp");
      row.scrollIntoView({ block: "nearest" });
    });
    handle.addEventListener("pointerdown", ({ pointerId }) => handle.setPointerCapture(pointerId));
    handle.addEventListener("gotpointercapture", () => row.classList.add("dragged"));
    handle.addEventListener("lostpointercapture", () => row.classList.remove("dragged"));
    handle.addEventListener("pointermove", ({ pointerId, clientY }) => {
      if (handle.hasPointerCapture(pointerId)) this.drag(row, clientY);
    });
    this.byRow.set(row, item);
    this.list.append(row);
    return row;
  }

  /**
   * It is the neighbour that moves, since the row would lose the focus and the pointer.
   * @param {Element} row
   * @param {boolean} isUp
   */
  move(row, isUp) {
    const neighbour = isUp ? row.previousElementSibling : row.nextElementSibling;
    if (neighbour) row[isUp ? "after" : "before"](neighbour);
    const rows = [...this.list.children];
    this.announcement.textContent = translate("position", { number: rows.indexOf(row) + 1, count: rows.length });
  }

  /**
   * @param {Element} row
   * @param {number} y Of the pointer in the window.
   */
  drag(row, y) {
    /** @param {Element | null} other */
    const middle = (other) => (other ? other.getBoundingClientRect().top + other.clientHeight / 2 : NaN);
    while (y < middle(row.previousElementSibling)) this.move(row, true);
    while (y > middle(row.nextElementSibling)) this.move(row, false);
    const edge = innerHeight / 6;
    if (y < edge || y > innerHeight - edge) scrollBy(0, y < edge ? -12 : 12);
  }
}
