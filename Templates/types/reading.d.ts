/** Enough of a book to name it and link to it. */
type BookReference = Pick<BookSummary, "id" | "url" | "title">;

/** One of a book's ways of being read. */
interface ReadingSource {
  book: BookReference;
  /** `epub` (a CBZ too), `pdf` or `audio`; for one of several such files, also its name. */
  file: string;
}

/** Some words and those around them, by which they are found again. */
interface TextQuote {
  before: string;
  highlight: string;
  after: string;
}

/** A place in a file, after Readium's locators. Each format fills in what it has. */
interface ReadingLocator {
  /** Of the chapter or the track. */
  title?: string;
  /** The entry in the contents, where a chapter has several. */
  section?: string;
  /** From 1, as are `page` and `track`. */
  chapter?: number;
  page?: number;
  track?: number;
  seconds?: number;
  /** Through the chapter or the page, from 0 to 1. */
  progression?: number;
  text?: TextQuote;
}

interface ReadingPlace {
  locator: ReadingLocator;
  /** Through the whole file, from 0 to 1. */
  progress: number;
  /** Opens the place. From the site's root, percent-encoded, and under `read/` or `books/`. */
  url: string;
}

/** Where the visitor left off. */
interface ReadingPosition extends ReadingSource, ReadingPlace {
  /** Of the last change, in milliseconds since 1970. */
  time: number;
}

interface Annotation extends ReadingPosition {
  id: string;
  kind: "bookmark" | "highlight";
  /** One of `highlightColours`. */
  colour: string;
  note: string;
}

type Preferences = Record<string, string | number | boolean>;

/** What an exported file, or the file in a visitor's own store, holds. */
interface VisitorState {
  records: VisitorRecord[];
  /** A device takes those that it has not chosen itself. */
  settings: { preferences?: unknown; theme?: unknown; view?: unknown };
}

/** Offsets into a text, in UTF-16 units. */
interface TextSpan {
  start: number;
  end: number;
}
