// The list view on a wide screen. The chosen book's own page is shown in a frame, because a page
// opened from disk may not fetch another. The list's address holds the state:
// `#book=SLUG`, and after an `&` the fragment for that page, as in `#book=SLUG&page=3`.

import { applyView, paneName, watchView } from "../head.js/20-appearance.js";
import { translate } from "../site.js/10-translation.js";
import {
  buildElement, hasModifier, plainlyClickedLink, selectAll, selectLinks, siteAddress,
} from "../site.js/11-elements.js";
import { bundles } from "../site.js/13-loading.js";
import { bookPath, bookSlug } from "../site.js/20-remembered-books.js";
import { leaveReaderFragment, pushFragment, replaceFragment } from "../site.js/31-history.js";

/** site.css/33-list-view.css asks for the same width. */
const wideScreen = matchMedia("(min-width: 64rem)");

function isSplit() {
  return wideScreen.matches && document.documentElement.dataset.view === "list";
}

function listedLinks() {
  return selectLinks(".card > a").filter((link) => link.offsetParent);
}

/** @returns {{slug: string, fragment: string} | null} */
function linkedBook() {
  const match = /^#book=([^&/\\?#]+)&?(.*)/.exec(location.hash);
  return match && { slug: match[1], fragment: match[2] };
}

/** @param {{slug: string, fragment: string}} book */
function bookAddress({ slug, fragment }) {
  return siteAddress(bookPath(slug)) + (fragment && `#${fragment}`);
}

class SplitView {
  /** @param {HTMLElement} list */
  constructor(list) {
    this.pane = buildElement("aside", { class: "pane", "aria-label": translate("chosen_book") });
    this.slug = "";
    /** @type {HTMLIFrameElement | null} */
    this.frame = null;
    /**
     * The index lists a book once for each of its tags; this is the row that was chosen.
     * @type {HTMLAnchorElement | undefined}
     */
    this.link = undefined;

    list.after(this.pane);
    list.addEventListener("click", (event) => this.handleClick(event));
    addEventListener("keydown", (event) => this.handleKey(event));
    addEventListener("message", (event) => this.handleMessage(event));
    addEventListener("popstate", () => this.followAddress());
    wideScreen.addEventListener("change", () => this.update());
    watchView(() => this.update());
    this.followAddress();
  }

  followAddress() {
    const book = linkedBook();
    if (book && !wideScreen.matches) return location.replace(bookAddress(book));
    if (book) applyView();
    this.update();
  }

  update() {
    const book = isSplit() ? linkedBook() || this.firstBook() : null;
    this.slug = book ? book.slug : "";
    this.markChosenRow();
    const address = book ? bookAddress(book) : "";
    if (this.frame && this.frame.getAttribute("src") === address) return;

    // A new frame each time: sending one to another page would add a step to the history.
    const hadFocus = Boolean(this.frame) && document.activeElement === this.frame;
    const attributes = { src: address, name: paneName, title: translate("chosen_book"), allow: "fullscreen *" };
    const frame = book && buildElement("iframe", attributes);
    if (frame && hadFocus) frame.onload = () => frame.focus();
    this.pane.replaceChildren(...(frame ? [frame] : []));
    this.frame = frame;
  }

  /** Until one is chosen: the first of the page, or of the letter that the address names. */
  firstBook() {
    const section = selectAll("section[id]").find(({ id }) => location.hash === `#${encodeURI(id)}`);
    const link = listedLinks().find((listed) => !section || section.contains(listed));
    return link ? { slug: bookSlug(link), fragment: "" } : null;
  }

  markChosenRow() {
    const hadFocus = document.activeElement && document.activeElement.matches(".card > [aria-current]");
    for (const link of selectAll(".card > [aria-current]")) link.removeAttribute("aria-current");
    this.link = [this.link, ...listedLinks()].find((link) => link && link.isConnected && bookSlug(link) === this.slug);
    if (!this.link) return;
    this.link.setAttribute("aria-current", "true");
    if (hadFocus) this.link.focus({ preventScroll: true });
    if (linkedBook()) (this.link.parentElement || this.link).scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {HTMLAnchorElement} link
   * @param {boolean} isPassing A held key leaves no step in the history for each book it passes.
   */
  choose(link, isPassing) {
    const fragment = `book=${bookSlug(link)}`;
    this.link = link;
    link.focus({ preventScroll: true });
    if (isPassing || location.hash === `#${fragment}`) replaceFragment(fragment);
    else pushFragment(fragment);
  }

  /** @param {MouseEvent} event */
  handleClick(event) {
    const link = plainlyClickedLink(event);
    if (!isSplit() || !link || !link.matches(".card > a")) return;
    event.preventDefault();
    this.choose(link, false);
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    const target = /** @type {Element} */ (event.target);
    if (!isSplit() || hasModifier(event) || !target.matches("body, .card *, .views *")) return;
    const links = listedLinks();
    const card = target.closest(".card");
    const index = links.findIndex((link) => (card ? card.contains(link) : link === this.link));
    /** @type {Record<string, number>} */
    const destinations = { ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: links.length - 1 };
    const link = links[destinations[event.key]];
    if (link) this.choose(link, event.repeat);
    else if (this.frame && event.key === (document.dir === "rtl" ? "ArrowLeft" : "ArrowRight")) this.frame.focus();
    else return;
    event.preventDefault();
  }

  /** @param {MessageEvent<PaneRequest>} event */
  handleMessage({ source, data }) {
    if (!this.frame || source !== this.frame.contentWindow) return;
    if (data.action === "choose") pushFragment(`book=${data.value}`);
    if (data.action === "read") pushFragment(`book=${this.slug}&${data.value}`, "reader");
    if (data.action === "close") leaveReaderFragment(`book=${this.slug}`);
    if (data.action === "leave") (this.link || listedLinks()[0]).focus();
  }
}

bundles.listView = selectAll(".browsing main").map((list) => new SplitView(list));
