// Asks the host what keeping a book takes. It reads the host's pages and not this one, which may be a kept copy.

import { siteRoot } from "../head.js/10-storage.js";
import { selectAll, selectLinks, selectOne, siteAddress } from "../site.js/11-elements.js";
import { latePaths, loadBundle } from "../site.js/13-loading.js";
import { assetAddresses } from "../site.js/71-installation.js";

/**
 * @param {string} address
 * @param {AbortSignal} [signal]
 */
export async function fetchFromHost(address, signal) {
  // The service worker leaves such a request alone, so it fails when the host is away.
  const response = await fetch(address, { signal, cache: "no-store" });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response;
}

/** A book as the host has it now. */
export class Edition {
  /**
   * @param {BookReference} book
   * @param {AbortSignal} [signal]
   */
  constructor(book, signal) {
    this.book = book;
    this.signal = signal;
    this.address = siteAddress(book.url);
    /** @type {Map<string, string>} By address, the files that have been read, which tell editions apart. */
    this.texts = new Map();
    /** @type {KeptFile[]} */
    this.files = [];
    this.digest = "";
  }

  /** @param {string} address */
  async text(address) {
    const text = await (await fetchFromHost(address, this.signal)).text();
    this.texts.set(address, text);
    return text;
  }

  /** @param {...string} addresses */
  add(...addresses) {
    for (const address of addresses) this.files.push({ address });
  }

  /** @param {string} address Of a page, which is added with its styles and scripts. */
  async addPage(address) {
    // The PDF viewer's policy forbids inline styles, even in a page that is only parsed.
    const markup = (await this.text(address)).replace(/ style="[^"]*"|<style[^]*?<\/style>/g, "");
    const page = new DOMParser().parseFromString(markup, "text/html");
    const lazy = selectAll("[data-continue], [data-lazy]", page).flatMap(({ dataset }) =>
      String(dataset.continue || dataset.lazy).split(" ")
    );
    const katex = selectOne("script[data-library]", page)?.dataset.library;
    if (katex) lazy.push(`${katex}katex.min.js`, `${katex}katex.min.css`);
    this.add(address, ...assetAddresses(page, address), ...lazy.map((path) => new URL(path, address).href));
    return page;
  }

  /** @param {string} entry Of an EPUB or a CBZ. */
  async addPublication(entry) {
    const beside = (/** @type {string} */ file) => new URL(file, entry).href;
    const pages = [entry, beside("1.html")].map((address) => this.addPage(address));
    const [script] = await Promise.all([this.text(beside("files.js")), this.text(beside("book.js")), ...pages]);
    /** @type {string[]} */
    const files = JSON.parse(script.slice(script.indexOf("["), script.lastIndexOf("]") + 1));
    const manifest = beside("book.js");
    for (const file of files) {
      this.files.push({ address: beside(file), sameAs: file.startsWith("res/") ? manifest : undefined });
    }
  }

  /** @param {string} entry Of the PDF viewer. Which of pdf.js's fonts a page needs is not known until it is drawn. */
  async addViewer(entry) {
    const page = await this.addPage(entry);
    const library = `${selectOne("[data-library]", page)?.dataset.library}files.json`;
    for (const path of [library, ...selectAll("[data-ocr]", page).map(({ dataset }) => String(dataset.ocr))]) {
      const list = new URL(path, entry).href;
      /** @type {string[]} */
      const files = JSON.parse(await this.text(list));
      this.add(list, ...files.map((file) => new URL(file, list).href));
    }
  }

  /** @returns {Promise<boolean>} False if the book's address now leads to another. */
  async read() {
    const page = await this.addPage(this.address);
    const article = selectOne("article.book", page);
    if (article?.dataset.id !== this.book.id) return false;
    const resolve = (/** @type {string | null | undefined} */ path) => new URL(path || "", this.address).href;
    for (const link of selectLinks(".file[download]", article)) {
      this.files.push({ address: resolve(link.getAttribute("href")), bytes: Number(link.dataset.bytes) });
    }
    for (const image of selectAll('source[srcset], :not(picture) > img, link[rel="icon"]', page)) {
      const address = resolve(["srcset", "src", "href"].map((name) => image.getAttribute(name)).find(Boolean));
      if (address.startsWith(siteRoot.href)) this.files.push({ address, isOptional: true });
    }
    const readers = selectLinks('a[data-reads="epub"], a[data-viewer]', article).map((link) => {
      const { viewer } = link.dataset;
      return viewer ? this.addViewer(resolve(viewer)) : this.addPublication(resolve(link.getAttribute("href")));
    });
    // They count towards the digest, so that a copy which lacks them is brought up to date.
    const ownPages = ["my-library.html", "my-notes.html"].map((path) => this.addPage(siteAddress(path)));
    await Promise.all([...readers, ...ownPages]);
    const whole = new TextEncoder().encode(JSON.stringify([...this.texts].sort()));
    this.digest = new BigUint64Array(await crypto.subtle.digest("SHA-256", whole))[0].toString(36);
    return true;
  }

  /** Adds search inside the book, and the scripts that pages load late. */
  async addSearch() {
    await Promise.all([this.addPage(siteAddress("search.html")), loadBundle("search")]);
    const indexFiles = await (await loadBundle("searchText")).indexFilesOf(this.book.id);
    this.add(...[...indexFiles.map((file) => `search/${file}`), ...Object.values(latePaths)].map(siteAddress));
  }
}
