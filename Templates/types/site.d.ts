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
}

/** The interface's text, from `site.js/00-constants.js.mustache`. A plural has a text per form. */
declare const siteStrings: Record<string, string | Record<string, string>>;

/** Text, or a tag: a value (escaped or, with `&`, not), a section or an inverted one. */
type TemplateNode = string | [sign: "" | "&" | "#" | "^", name: string, body?: TemplateNode[]];

/** `partials/card`, compiled. */
declare const siteCardTemplate: TemplateNode[];

/** The bundles that load when they are needed, and all that the scripts before them may use of each. */
interface LateBundles {
  renaming: typeof import("../assets/renaming.js/10-renamed-books.js");
  search: Pick<typeof import("../assets/search.js/30-books.js"), "findBooks" | "ownersFavourites"> &
    Pick<typeof import("../assets/search.js/33-search.js"), "searchLibrary"> &
    typeof import("../assets/search.js/50-box.js");
  searchBrowse: typeof import("../assets/search-browse.js/30-question.js") &
    typeof import("../assets/search-browse.js/51-panel.js");
  searchPage: typeof import("../assets/search-page.js/52-page.js") &
    typeof import("../assets/search-page.js/60-refinement.js");
  searchText: typeof import("../assets/search-text.js/30-search.js");
}

declare const bundlePaths: Record<keyof LateBundles, string>;
declare var hbsiteIndex: (content: unknown) => void;
declare var hbsite: object;

/** What a book's page asks of the split view around it. */
interface PaneRequest {
  action: "choose" | "read" | "close" | "leave";
  /** The slug to choose, or the reader's fragment. */
  value: string;
}
