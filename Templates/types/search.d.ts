// The shapes that the search bundle passes around. Sources/Search/README.md describes the files.

interface Term {
  text: string;
  /** Where it starts in the original text. */
  start: number;
  /** For each unit of the term, where the original text has ended it. */
  ends: number[];
  /** Whether it is one character of a script without spaces, with none after it to pair with. */
  isLoneCharacter: boolean;
}

interface Span {
  start: number;
  end: number;
}

/** Two or more tokens. */
type Phrase = string[];

interface Word {
  text: string;
  /** As the visitor wrote it, after a space unless it continues the word before. */
  typed: string;
  isPrefix: boolean;
  /** The quoted phrase that it is part of. */
  phrase?: Phrase;
  /** The terms that would stand for it together with its neighbours. */
  compounds?: { text: string; isPrefix: boolean }[];
}

interface Query {
  text: string;
  words: Word[];
  /** The length that the index gives a title with this text. */
  termCount: number;
}

/** What an address asks. */
interface Question {
  /** Its words, without the fields and exclusions. */
  query: Query;
  /** Whether it asks for books even if it has no words. */
  isActive: boolean;
  allows(book: number): boolean;
  /** Whether a book has an excluded phrase, which only its text can tell. */
  isExcluded?(book: number): Promise<boolean>;
  sort?(documents: Float64Array): Sorting;
  /** Why its text is no valid query, and has been taken as plain words. */
  problem?: string;
}

interface Sorting {
  first(count: number): Promise<number[]>;
  /** The value by which one of those was placed, where its card does not show that. */
  describe(book: number): string | undefined;
}

interface Reading {
  words: Word[];
  isForgiving?: boolean;
  /** Whether it is dropped unless it finds a book in the catalog. */
  needsBooks?: boolean;
}

interface ShardList {
  guideWords: string[];
  /** Separated by spaces. */
  names: string;
  /** Whether the files are further lists, and not yet shards. */
  isPaged?: boolean;
}

interface Lexicon {
  count: number;
  terms: ShardList;
  endings: ShardList;
}

/** How many items each file stands for, as encoded numbers, and their names, separated by spaces. */
type Files = [lengths: string, names: string];

interface Manifest {
  version: number;
  books: Lexicon & { groups: Files; languages: string[] };
  /** The name of the list of text segments, if there are any. */
  texts?: string;
  /** The name of the file that lists what is sorted and counted. */
  browsing: string;
}

interface BookGroup {
  /** Each book's number, counted from the group's first; encoded until it is first used. */
  slots?: string | number[];
  records: Files;
  prose: Files;
}

interface ListedSegment {
  name: string;
  /** For each of its texts, the books that have it. */
  books: number[][];
}

interface TextSegment extends Lexicon {
  name: string;
  pairShards: number;
  texts: [name: string, pageCount: number, hasPassages: number][];
}

interface MatchingText {
  name: string;
  book: number;
  hasPassages: boolean;
  /** Those that match and have not been loaded, from 0, best first. */
  pages: number[];
  hits: PageHit[];
  /** That of its best page. */
  cost: number;
  /** The last page of the phrases that may begin on this one. */
  reach(page: number): number;
  matches: Matches;
}

interface Entry {
  term: string;
  postings: string;
}

interface Lookup {
  entries: Entry[];
  /** Whether a prefix runs on into shards that were not loaded. */
  isPartial: boolean;
}

interface Ranking {
  /** From 1 up; more is better. */
  weigh(grade: number): number;
  /** From the lowest grade of any word in the document; less is better. */
  tieBreak(grade: number): number;
  allows(document: number): boolean;
}

interface Matches extends Partial<Sorting> {
  isExcluded?: Question["isExcluded"];
  documents: Float64Array;
  /** For each of the documents; less is better. An owner's older `matchWords` gives none. */
  costs?: Float64Array;
  phrases?: Phrase[];
  isPartial: boolean;
  /** For each word, the term by which it best matched a document. */
  explain(document: number): { word: Word; term: string; weight: number }[];
  /** How much of a term to highlight. */
  markedLength(term: string): number;
}

interface IndexedBook {
  number: number;
  summary: BookSummary;
  aliases: string[];
  subtitle?: string;
  series?: string;
  /** For each of its texts, if it has any. The URL is empty for the PDF that its page opens. */
  texts: [name: string, url: string][];
}

interface BookHit {
  book: IndexedBook;
  matches: Matches;
  /** The phrases that it has elsewhere than in its title or authors. */
  excerpts?: string[];
}

interface PageHit extends BookHit {
  page: number;
  isPassage: boolean;
  chapter?: string;
  url: string;
  text: string;
  countInBook?: number;
}

interface Found<Hit> {
  hits: Hit[];
  count: number;
  isPartial: boolean;
  /** Whether the count includes some that have not been checked for a phrase. */
  isUpperBound?: boolean;
  hasPassages?: boolean;
  /** The numbers of all the books that may match. */
  documents?: Float64Array;
}

interface Results {
  books: Found<BookHit>;
  pages: Found<PageHit>;
  isCorrected?: boolean;
  problem?: string;
  isPartial: boolean;
}

type NameKind = "tag" | "author";
