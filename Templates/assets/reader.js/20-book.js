/* global hbsiteBook */
// The book that this page belongs to.

import { siteRoot } from "../head.js/10-storage.js";
import { selectLinks, selectOne } from "../site.js/11-elements.js";
import { Spine } from "./10-spine.js";

const { id = "", title = "" } = document.body.dataset;

/** @param {string} selector */
const pathOfLink = (selector) => selectLinks(selector)[0].href.split("#")[0].slice(siteRoot.href.length);

export const publication = hbsiteBook;
export const spine = new Spine(publication.chapters);
export const isBookOfPages = publication.chapters.every(({ isFixed }) => isFixed);
/** @type {ReadingSource} */
export const readerSource = { book: { id, url: pathOfLink("#hb-back"), title }, file: "epub" };
/** The way in, which resumes. */
export const readerPath = pathOfLink("#hb-contents");

/**
 * The chapter that an address within this book leads to, or 0. Some hosts drop the `.html`.
 * @param {{href: string}} link
 */
export function linkedChapter({ href }) {
  const folder = new URL(".", location.href).href;
  return href.startsWith(folder) ? Number(href.slice(folder.length).match(/^(\d+)(\.html)?(#|$)/)?.[1] || 0) : 0;
}

/**
 * The element that a fragment names.
 * @param {string} hash
 * @param {HTMLElement} chapter
 */
export function linkTarget(hash, chapter) {
  const decoded = new URLSearchParams(`id=${hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get("id") || "";
  const escaped = [hash.slice(1), decoded].map((id) => CSS.escape(id));
  return selectOne(escaped.map((id) => `[id="${id}"], a[name="${id}"]`).join(), chapter);
}

/** @param {ChapterPoint} point */
export function addressOfPoint({ chapter, progression }) {
  return `${chapter}.html#at=${Number(progression.toFixed(4))}`;
}

/** What the fragment asks for: `at`, `annotation`, or `passage` and `find`. */
export function requestedPlace() {
  return new URLSearchParams(location.hash.slice(1));
}
