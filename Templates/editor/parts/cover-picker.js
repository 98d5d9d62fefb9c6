import { coverOf } from "./books.js";
import { button, element, fileButton, fill, iconButton, icons } from "./elements.js";
import { listenWhileShown } from "./router.js";
import { ask, Refusal, upload, viewAddress } from "./server.js";
import { translate } from "./text.js";

/** @param {string} base64 */
export function imageFrom(base64) {
  return new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]);
}

/** A book's cover, and the ways to choose another: a file, the clipboard, or a page of the book. */
export class CoverPicker {
  /**
   * @param {EditorBook & { hasPages: boolean }} book
   * @param {import("./form.js").Form} form
   */
  constructor(book, form) {
    this.book = book;
    this.form = form;
    /** @type {Blob | null | undefined} Null if the cover is to go, and undefined while it stays. */
    this.chosen = undefined;
    this.pageNumber = 0;
    this.picture = element("div", {}, coverOf(book, book.cover && viewAddress(book.cover)));
    this.pageLabel = element("span", { "aria-live": "polite" });
    this.pager = element(
      "div",
      { class: "pager", hidden: true },
      iconButton(icons.previous, translate("previous_page"), () => this.showPage(this.pageNumber - 1)),
      this.pageLabel,
      iconButton(icons.next, translate("next_page"), () => this.showPage(this.pageNumber + 1))
    );
    const buttons = element(
      "div",
      { class: "cover-actions" },
      fileButton("change_cover", { accept: "image/*" }, ([file]) => this.choose(file)),
      Boolean(navigator.clipboard?.read) && button("paste_cover", () => this.paste(), "quiet"),
      book.hasPages && button("cover_from_page", () => this.showPage(this.pageNumber || 1), "quiet"),
      book.cover && button("remove_cover", () => this.choose(null), "quiet"),
      this.pager
    );
    this.element = element("div", { class: "cover-picker" }, this.picture, buttons, form.messageFor("cover"));
    listenWhileShown("paste", (event) => this.takeImage(event, [...event.clipboardData.files]));
    listenWhileShown("editor:drop", (event) => this.takeImage(event, event.detail));
  }

  /** @param {Blob | null} image */
  choose(image) {
    this.chosen = image;
    this.pager.hidden = true;
    fill(this.form.messageFor("cover"));
    fill(this.picture, coverOf(this.book, image && URL.createObjectURL(image)));
  }

  /**
   * @param {Event} event
   * @param {File[]} files
   */
  takeImage(event, files) {
    if (files.length !== 1 || !files[0].type.startsWith("image/")) return;
    event.preventDefault();
    this.choose(files[0]);
  }

  paste() {
    return this.form.run(async () => {
      for (const item of await navigator.clipboard.read().catch(() => [])) {
        const type = item.types.find((each) => each.startsWith("image/"));
        if (type) return this.choose(await item.getType(type));
      }
      throw Refusal.saying("no_image_copied");
    });
  }

  /** @param {number} number */
  showPage(number) {
    return this.form.run(async () => {
      const { image } = number > 0 ? await ask("cover/page", { id: this.book.id, number }) : { image: null };
      if (!image && this.pageNumber === 0) throw Refusal.saying("no_such_page");
      if (!image) return;
      this.choose(imageFrom(image));
      this.pageNumber = number;
      this.pageLabel.textContent = translate("page_number", { number });
      this.pager.hidden = false;
    });
  }

  /** What the action that saves the book needs to know. */
  async send() {
    const cover = this.chosen ? await upload([{ name: "cover", file: this.chosen }]) : "";
    return { cover, removesCover: this.chosen === null };
  }
}
