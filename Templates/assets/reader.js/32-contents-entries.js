import { linkTarget, publication, spine } from "./20-book.js";

/** @param {Publication["contents"][0]} entry */
function chapterOfEntry({ url }) {
  return parseInt(url || "") || 0;
}

/**
 * The entries of the contents that begin in or before a chapter, the last first.
 * @param {number} chapter
 * @param {import("../annotations.js/12-text-map.js").TextMap} map Its text.
 * @returns {{entry: Publication["contents"][0], start: number}[]} Each with its progression, or less than 0.
 */
export function entriesUpTo(chapter, map) {
  const found = publication.contents.flatMap((entry) => {
    const number = chapterOfEntry(entry);
    if (!number || number > chapter) return [];
    const target = number === chapter && linkTarget(new URL(entry.url || "", location.href).hash, map.root);
    const offset = target ? map.offsetOf(target, 0) : 0;
    const isAfterText = map.text.search(/\S/) < offset;
    return [{ entry, start: isAfterText ? offset / map.text.length : number - chapter }];
  });
  // Of several that begin together, such as a part and its first chapter, the innermost.
  return found.reverse().sort((a, b) => b.start - a.start);
}

/**
 * An entry's title, after that of the entry above it in the same chapter: "II" alone says little.
 * @param {Publication["contents"][0] | undefined} entry
 * @param {number} chapter
 */
export function sectionTitle(entry, chapter) {
  // A long chapter comes in parts of one title.
  const isOwn = (/** @type {Publication["contents"][0]} */ other) =>
    spine.chapters[chapterOfEntry(other) - 1]?.title === spine.chapters[chapter - 1].title;
  if (!entry || !isOwn(entry)) return undefined;
  const earlier = publication.contents.slice(0, publication.contents.indexOf(entry));
  const parent = earlier.reverse().find(({ depth }) => depth < entry.depth);
  return parent && isOwn(parent) ? `${parent.title} · ${entry.title}` : entry.title;
}

/**
 * How much text is left before the contents name a new part.
 * @param {number} chapter
 * @param {ReturnType<typeof entriesUpTo>} entries
 * @param {number} progression
 */
export function charactersToNextEntry(chapter, entries, progression) {
  const { length, title } = spine.chapters[chapter - 1];
  const next = entries.filter(({ start }) => start > progression + 1e-3).pop();
  if (next) return (next.start - progression) * length;
  const named = new Set(publication.contents.map(chapterOfEntry));
  let count = (1 - progression) * length;
  for (const [index, later] of spine.chapters.slice(chapter).entries()) {
    if (named.has(chapter + index + 1) || !later.isLinear || (later.title && later.title !== title)) break;
    count += later.length;
  }
  return count;
}
