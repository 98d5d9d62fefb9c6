/** A converted EPUB or CBZ, from its `read/ID/book.js`. */
interface Publication {
  direction: "ltr" | "rtl";
  /** The first is `1.html`. `length` is in characters. */
  chapters: {
    title: string;
    length: number;
    firstPassage: number;
    isLinear: boolean;
    isFixed: boolean;
    spread?: "left" | "right" | "center";
    /** The number that is printed on a fixed page. */
    label?: string;
  }[];
  contents: { title: string; url?: string; depth: number }[];
}

declare const hbsiteBook: Publication;

/** A chapter's number, and how far through it, from 0 to 1. */
interface ChapterPoint {
  chapter: number;
  progression: number;
}

interface ClientPoint {
  clientX: number;
  clientY: number;
}

/** The edges of a part of a page, each from 0 to 1. */
interface PageArea {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A stretch of the text of a PDF's page, or of a chapter. */
interface FoundMatch extends TextSpan {
  page: number;
  text: string;
}

/** What the find bar needs of a book. */
interface BookFinder {
  /** Gives the matches a page at a time, from the visitor's place onwards and round again. */
  search(phrase: string): AsyncGenerator<FoundMatch[]>;
  /** Marks a phrase, and goes to one of its matches. */
  show(phrase: string, match: FoundMatch | null): void;
  placeName(match: FoundMatch): string;
}

// Newer than the declarations that TypeScript has for ES2020.

declare namespace Intl {
  class Segmenter {
    constructor(language: string | undefined, options: { granularity: "sentence" });
    segment(text: string): Iterable<{ segment: string; index: number }>;
  }
}

interface Navigator {
  wakeLock?: { request(type: "screen"): Promise<{ release(): void }> };
}
