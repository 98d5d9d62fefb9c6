/** What a card shows of a book. */
interface BookSummary {
  id: string;
  /** From the site's root, percent-encoded. So is the thumbnail's. */
  url: string;
  title: string;
  authors: string[];
  /** The owner's choice, whatever the visitor has made of it. */
  favourite: boolean;
  stored: boolean;
  /** Whether it has a file or a website, anywhere. */
  hasFiles: boolean;
  hue: number;
  thumbnail: { url: string; width: number; height: number } | null;
  series?: string;
  seriesIndex?: number;
  rating?: number;
  status?: string;
  /** Only its id, address, title and `favourite` are known, until the search index is reached. */
  isProvisional?: boolean;
  /** Of a kept book: a digest of its pages as they were saved. */
  edition?: string;
}

/** One of the files that keeping a book takes. */
interface KeptFile {
  address: string;
  /** Listed only for the book's own files. */
  bytes?: number;
  /** The address of a file that changes whenever this one does. */
  sameAs?: string;
  isOptional?: boolean;
}

/** A status, the rated books, or a shelf that the visitor has named. */
interface OwnShelf {
  /** As a query has it. */
  name: string;
  title: string;
  books: BookReference[];
}

/** One thing that the visitor has of a book. */
interface VisitorRecord {
  /** Its kind, the book's id and any further names, joined by slashes. */
  key: string;
  /** Null if it is deleted. It may have come from anywhere, so whoever reads it checks it. */
  value: any;
  /** Of the change, in milliseconds since 1970. */
  time: number;
  device: string;
  deleted: boolean;
}

/** The interface's text, from `site.js/00-constants.js.mustache`. A plural has a text per form. */
declare const siteStrings: Record<string, string | Record<string, string>>;

/** Text, or a tag: a value (escaped or, with `&`, not), a section or an inverted one. */
type TemplateNode = string | [sign: "" | "&" | "#" | "^", name: string, body?: TemplateNode[]];

/** `partials/card`, compiled. */
declare const siteCardTemplate: TemplateNode[];

/** The bundles that load when they are needed, and all that the scripts before them may use of each. */
interface LateBundles {
  keeping: typeof import("../assets/keeping.js/30-keeping.js");
  /** It offers nothing, and starts by itself. */
  listView: object;
  migration: typeof import("../assets/migration.js/10-lists.js");
  myLibrary: Pick<typeof import("../assets/my-library.js/10-shelves.js"), "ownShelves" | "shelfKey"> &
    typeof import("../assets/my-library.js/20-book-dialog.js");
  renaming: typeof import("../assets/renaming.js/10-renamed-books.js");
  search: Pick<typeof import("../assets/search.js/30-books.js"), "findBooks" | "ownersFavourites"> &
    Pick<typeof import("../assets/search.js/33-search.js"), "searchLibrary"> &
    Pick<typeof import("../assets/search.js/24-manifest.js"), "renewIndex"> &
    typeof import("../assets/search.js/50-box.js");
  searchBrowse: typeof import("../assets/search-browse.js/30-question.js") &
    typeof import("../assets/search-browse.js/51-panel.js");
  searchPage: typeof import("../assets/search-page.js/52-page.js") &
    typeof import("../assets/search-page.js/60-refinement.js");
  searchText: typeof import("../assets/search-text.js/30-search.js") &
    Pick<typeof import("../assets/search-text.js/22-kept-text.js"), "indexFilesOf">;
}

declare const bundlePaths: Record<keyof LateBundles | "myLibraryStyles", string>;
declare var hbsiteIndex: (content: unknown) => void;
declare var hbsite: object;

/** What a book's page asks of the split view around it. */
interface PaneRequest {
  action: "choose" | "read" | "close" | "leave";
  /** The slug to choose, or the reader's fragment. */
  value: string;
}
