// Every page of the editor, in the order of the menu.

export const pages = Promise.all([
  import("./pages/site.js"),
  import("./pages/books.js"),
  import("./pages/add.js"),
  import("./pages/lists.js"),
  import("./pages/names.js"),
  import("./pages/duplicates.js"),
  import("./pages/front-page.js"),
  import("./pages/settings.js"),
  import("./pages/problems.js"),
  import("./pages/publication.js"),
  import("./pages/publish.js"),
  import("./pages/passphrases.js"),
  import("./pages/history.js"),
  import("./pages/book.js"),
  import("./pages/list.js"),
  import("./pages/destination.js"),
  import("./pages/scans.js"),
  import("./pages/setup.js"),
]).then((modules) => modules.map(({ page }) => page));
