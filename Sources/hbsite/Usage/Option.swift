/// A flag of the command line. Help, the manual page, completions and parsing all come from here.
enum Option: String, CaseIterable {
  case site, catalog, output
  case baseURL = "base-url"
  case allowRemovals = "allow-removals"
  case missing, duplicates, withheld, only, `where`
  case dryRun = "dry-run"
  case noOpen = "no-open"
  case offline, refresh, mirror, audience, strict, prune, jobs, timings, quiet
  case port, host, links, explain, json, templates, ci, title, author, tag, language, help

  enum Completion {
    case nothing, file, folder
    case words([String])
  }

  var flag: String { "--" + rawValue }

  /// What its value is called; nil if it takes none.
  var valueName: String? {
    switch self {
    case .site, .output: "DIR"
    case .catalog: "PATH|URL"
    case .baseURL: "URL"
    case .audience: "NAME"
    case .jobs, .port: "N"
    case .host: "H"
    case .only: "PART"
    case .ci: "github|gitlab"
    case .title, .tag: "T"
    case .author: "A"
    case .language: "L"
    case .missing: "FIELD"
    case .where: "QUERY"
    case .offline, .refresh, .mirror, .strict, .prune, .timings, .quiet, .links, .json, .templates,
      .allowRemovals, .explain, .duplicates, .withheld, .dryRun, .noOpen, .help:
      nil
    }
  }

  var synopsis: String { valueName.map { "\(flag) \($0)" } ?? flag }

  var completion: Completion {
    switch self {
    case .site, .output: .folder
    case .catalog: .file
    case .only: .words(["facts", "covers", "archives"])
    case .ci: .words(["github", "gitlab"])
    default: .nothing
    }
  }

  var summary: String {
    switch self {
    case .site: "The site folder (default: the working folder)"
    case .catalog: "A catalog file, folder or URL to read"
    case .output: "Where the site goes (default: Public in the site folder)"
    case .baseURL: "Where the site will be hosted, for feeds and the sitemap"
    case .offline: "Make no network request"
    case .refresh: "Ask again for what has been fetched or has failed"
    case .only: "Look only for facts, covers or archives (repeatable)"
    case .dryRun: "Say what would be done, and do nothing"
    case .mirror: "Download remote books and publish them with the site"
    case .audience:
      "Also publish the books for this audience; with add, whom the books are for (repeatable)"
    case .strict: "Fail on a warning"
    case .prune: "Remove the cache entries that no book uses"
    case .allowRemovals: "Build even if more books go than max_removed allows"
    case .jobs: "The number of threads (default: one a processor)"
    case .timings: "Print the time of each phase"
    case .quiet: "Print only warnings and errors"
    case .port: "The port (default: 8000, or 8100 for edit; 0 takes any free one)"
    case .host:
      "The address to listen on (default: 127.0.0.1; 0.0.0.0 lets other devices in, by a link)"
    case .noOpen: "Print the link, and open no browser"
    case .language: "The language of the pages, such as de (repeatable; default: each book's own)"
    case .links: "Also probe every remote URL"
    case .explain: "Also show how each source and its columns are understood"
    case .json: "Print the result as JSON"
    case .templates: "Also write out the built-in theme for editing"
    case .ci: "Also write a workflow that publishes the site"
    case .title: "The title, in place of what the file says, or of a paper book"
    case .author: "An author (repeatable)"
    case .tag: "A tag (repeatable)"
    case .missing: "Only books without this field, such as cover (repeatable)"
    case .duplicates: "Only books that are probably the same, side by side"
    case .withheld: "Only what a build would not publish, each with the reason"
    case .where: "Change the books that match this query"
    case .help: "Show this help"
    }
  }
}
