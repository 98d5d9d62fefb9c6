import { translate } from "../site.js/10-translation.js";
import { buildButton, buildElement, selectOne } from "../site.js/11-elements.js";
import { reportFailure } from "../site.js/12-notices.js";
import { buildIconButton, buildPanel, showPanel } from "./30-panels.js";

const mostListedMatches = 300;
const excerptMargin = 60;

/** @param {FoundMatch} match */
function buildExcerpt({ text, start, end }) {
  const before = text.slice(Math.max(start - excerptMargin, 0), start).replace(/^\S{1,20}\s(?=.{30})/s, "… ");
  const after = text.slice(end, end + excerptMargin).replace(/(.{30})\s\S{0,20}$/s, "$1 …");
  return buildElement("span", { dir: "auto" }, before, buildElement("b", {}, text.slice(start, end)), after);
}

/** Lies over the top bar, and steps through a phrase's matches while the rest are still being counted. */
export class FindBar {
  /** @param {BookFinder} finder */
  constructor(finder) {
    this.finder = finder;
    /** @type {FoundMatch[]} In the book's order. Each search has a list of its own. */
    this.matches = [];
    /** @type {FoundMatch | null} */
    this.current = null;
    this.phrase = "";
    this.isCounting = false;
    this.timer = 0;

    const label = translate("search_book");
    this.input = buildElement("input", { type: "search", dir: "auto", "aria-label": label, placeholder: label });
    this.status = buildElement("span", { role: "status" });
    this.listButton = buildIconButton("contents", translate("find_all"), () => this.showList());
    this.element = buildElement(
      "div",
      { class: "hb-bar hb-top hb-tool hb-find", role: "search", hidden: "" },
      this.input,
      this.status,
      this.listButton,
      buildIconButton("previous", translate("find_previous"), () => this.step(-1)),
      buildIconButton("next", translate("find_next"), () => this.step(1)),
      buildIconButton("close", translate("close"), () => this.close())
    );
    this.input.addEventListener("input", () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.search(), 300);
    });
    this.element.addEventListener("keydown", ({ key, shiftKey, target, isComposing }) => {
      if (key === "Escape") this.close();
      if (key === "Enter" && target === this.input && !isComposing) this.step(shiftKey ? -1 : 1);
    });
    selectOne(".hb-top")?.after(this.element);
    this.showCount();
  }

  buildButton() {
    return buildIconButton("search", translate("search_book"), () => this.open());
  }

  open() {
    this.element.hidden = false;
    this.input.focus();
    this.input.select();
  }

  close() {
    clearTimeout(this.timer);
    this.element.hidden = true;
    this.matches = [];
    this.phrase = "";
    this.isCounting = false;
    this.show(null);
    selectOne("#hb-book, #pdf")?.focus({ preventScroll: true });
  }

  async search() {
    clearTimeout(this.timer);
    const phrase = (this.phrase = this.input.value.trim());
    /** @type {FoundMatch[]} */
    const matches = (this.matches = []);
    this.isCounting = Boolean(phrase);
    this.show(null);
    if (!phrase) return;
    try {
      for await (const found of this.finder.search(phrase)) {
        if (this.matches !== matches) return;
        if (!found.length) continue;
        const [first] = found;
        const later = matches.findIndex(({ page, start }) => (page - first.page || start - first.start) > 0);
        matches.splice(later < 0 ? matches.length : later, 0, ...found);
        if (this.current) this.showCount();
        else this.show(first);
      }
    } catch (error) {
      reportFailure("find_incomplete")(error);
    }
    if (this.matches !== matches) return;
    this.isCounting = false;
    this.showCount();
  }

  /** @param {1 | -1} direction */
  step(direction) {
    const { matches, current } = this;
    if (this.input.value.trim() !== this.phrase) this.search();
    else if (current) this.show(matches[(matches.indexOf(current) + direction + matches.length) % matches.length]);
  }

  /** @param {FoundMatch | null} match */
  show(match) {
    this.current = match;
    this.finder.show(this.phrase, match);
    this.showCount();
  }

  showCount() {
    const { matches, current, status, isCounting } = this;
    const number = current ? matches.indexOf(current) + 1 : 0;
    const count = translate("find_count", { number, count: matches.length });
    const nothing = this.phrase && !isCounting ? translate("find_nothing") : "";
    status.setAttribute("aria-busy", String(isCounting));
    status.textContent = (number ? count : nothing) + (isCounting ? "…" : "");
    this.listButton.hidden = !number;
  }

  /** Those around the current one, if there are many. */
  showList() {
    const index = this.current ? this.matches.indexOf(this.current) : 0;
    const first = Math.max(Math.min(index - mostListedMatches / 2, this.matches.length - mostListedMatches), 0);
    const entries = this.matches.slice(first, first + mostListedMatches).map((match) => {
      const entry = buildButton("hb-entry", "", () => {
        panel.close();
        this.show(match);
      });
      entry.append(buildElement("small", { dir: "auto" }, this.finder.placeName(match)), buildExcerpt(match));
      return entry;
    });
    const items = entries.map((entry) => buildElement("li", {}, entry));
    const panel = buildPanel(translate("find_all"), "end", buildElement("ol", { class: "hb-annotations" }, ...items));
    panel.addEventListener("close", () => panel.remove());
    showPanel(panel);
    entries[index - first].focus();
  }
}
