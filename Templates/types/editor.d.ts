// What the web editor's server sends, and what its pages are.

type EditorValue = string | string[];

interface EditorProblem {
  severity: "notice" | "warning" | "error";
  message: string;
  remedy: string;
  place?: string | null;
  field?: string | null;
  /** Those like it, which its message only counts. */
  others?: EditorProblem[];
}

interface EditorBook {
  id: string;
  /** Paths within the owner's view. */
  page: string;
  thumbnail: string | null;
  cover: string | null;
  hue: number;
  formats: string[];
  withheld: { reason: string; audiences: string[]; isByEdit: boolean } | null;
  values: Record<string, any>;
}

interface EditorStep {
  number: number;
  time: number;
  /** A string's key, then its `name`, `count` and `other`, and then the fields that were changed. */
  label: string[];
  undone: boolean;
}

interface EditorJob {
  /** Of the present or last run; 0 before the first. */
  number: number;
  isRunning: boolean;
  isStopping: boolean;
  /** The key of a string that says what it is doing. */
  phase: string;
  done: number;
  total: number;
  /** Since it began to count them. */
  seconds: number;
  /** Null unless it has succeeded. */
  result: Record<string, any> | null;
  problems: EditorProblem[];
  endTime: number;
}

interface EditorSite {
  exists: boolean;
  revision: number;
  errors: EditorProblem[];
  title: string | null;
  language: string | null;
  accent: string | null;
  books: number | null;
  folder: string;
  audiences: string[];
  uploadLimit: number;
  offline: boolean;
}

/** A status or a rating that the owner has given a book in their view of the site. */
interface ReadingMark {
  id: string;
  field: string;
  value: string;
  time: number;
  /** Changes when the owner chooses anew, and not with each page that is turned. */
  version: number;
}

interface EditorPage {
  /** Its address is `#/NAME`, and the string `page_NAME` is its title. */
  name: string;
  /** The path of a 24 by 24 outline. Only a page that has one is in the menu. */
  icon?: string;
  /** Whether a phone shows it in the bar, and not under More. */
  isMain?: boolean;
  /** The page that the menu marks while this one is shown. */
  parent?: string;
  render(parameters: URLSearchParams): Promise<(Node | string | false | null)[]>;
}

interface EditorControl {
  element: HTMLElement;
  /** What a label is for; none where the control is a group. */
  input?: HTMLElement;
  get(): EditorValue;
  set(value: EditorValue): void;
}
