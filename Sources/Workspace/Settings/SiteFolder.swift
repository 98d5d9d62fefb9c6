import Diagnostics
import Importers
import Platform

/// Where a site's parts are, once its settings and the command line have had their say.
package struct SiteFolder: Sendable {
  static let favouritesNames = ["txt", "json", "plist"].flatMap {
    ["favourites.\($0)", "favorites.\($0)"]
  }
  static let catalogEndings = ["json", "jsonl", "yaml", "yml", "csv", "tsv", "xlsx"]
  package static let remedyAmongBooks =
    "to publish them, run hbsite from another folder and name this one with --catalog"

  package let root: Path
  package let settingsFile: Path
  package let settings: Settings
  /// What the settings list, if `--catalog` replaces that.
  private let replacedCatalogs: [CatalogAddress]?
  package let purpose: BuildOptions.Purpose

  package init(_ options: BuildOptions, log: DiagnosticLog) {
    root = options.site
    let files = ["hbsite.yaml", "hbsite.yml"].map { options.site / $0 }
    settingsFile = files.first(where: \.isFileOrLink) ?? files[0]
    var settings = SettingsReader(file: settingsFile, log: log).read()
    replacedCatalogs = options.catalogs.isEmpty ? nil : settings.catalogs
    if replacedCatalogs != nil { settings.catalogs = options.catalogs }
    settings.output = options.output ?? settings.output
    settings.baseURL = options.baseURL ?? settings.baseURL
    settings.mirrors = options.mirrors || settings.mirrors
    purpose = options.purpose
    if purpose != .publication {
      (settings.baseURL, settings.host, settings.mirrors) = (nil, nil, false)
    }
    self.settings = settings
  }

  /// Refuses a site that cannot be built. Errors in its settings are in `log`.
  package init(opening options: BuildOptions, log: DiagnosticLog) throws(Diagnostic) {
    self.init(options, log: log)
    // Settings that could not be read may have named the catalogs and the output.
    guard !log.hasErrors else { return }
    try checkThatInputsCanBeReached()
    StrayFiles(site: self, log: log).reportNames()
    try validate()
  }

  package var content: Path { root / "Content" }
  package var notes: Path { content / "notes" }
  package var pages: Path { content / "pages" }
  package var edits: Path { content / "edits.yaml" }
  package var passphrases: Path { content / "passphrases.json" }
  package var lists: Path { content / "lists" }
  package var handouts: Path { content / "handouts" }
  package var books: Path { content / "books" }
  package var templates: Path { root / "Templates" }
  package var cache: Path { root / ".hbsite" }
  package var output: Path { settings.output ?? root / "Public" }
  package var writtenFolders: [Path] { [cache, output, output.resolved] }
  /// Tells the output from others in the cache. Relative, because CI may check a site out in another
  /// place each time.
  package var outputName: String { output.relative(to: root) ?? output.resolved.string }

  /// The favourites file, or where a new one belongs.
  package var favourites: Path {
    let files = Self.favouritesNames.map { content / $0 }
    return settings.favourites ?? files.first(where: \.isFileOrLink) ?? files[0]
  }

  /// The stated catalogs, then the site's own, then its own book files.
  package var catalogs: [CatalogAddress] {
    let own = (replacedCatalogs == nil ? ownCatalogs : []) + (books.isFolder ? [books] : [])
    var seen: Set<CatalogAddress> = []
    return (settings.catalogs + own.map(CatalogAddress.path)).filter { seen.insert($0).inserted }
  }

  /// The catalogs that `--catalog` replaces.
  package var passedOverCatalogs: [CatalogAddress] {
    guard let replacedCatalogs else { return [] }
    var seen = Set(catalogs)
    return (replacedCatalogs + ownCatalogs.map(CatalogAddress.path)).filter {
      seen.insert($0).inserted
    }
  }

  /// Where a new book is listed: never in an export or a library kept elsewhere.
  package var ownCatalog: Path {
    ownCatalogs.first { $0.fileExtension != "xlsx" } ?? content / "catalog.json"
  }

  var ownCatalogs: [Path] {
    Self.catalogEndings.map { content / "catalog.\($0)" }
      .filter { $0.linkStatus != nil }
  }

  /// The files and folders that the site is built from.
  var inputs: [Path] {
    let named = [settings.favourites, settings.logo, settings.extraCSS].compactMap(\.self)
    return [settingsFile, content, templates] + named
      + (settings.catalogs + (replacedCatalogs ?? [])).compactMap(\.path)
  }

  /// Refuses a site that cannot be built, before a cache or an output is made for it.
  package func validate() throws(Diagnostic) {
    try checkThatInputsCanBeReached()
    try checkThatCatalogsExist()
    try checkThatOutputIsApart()
  }

  /// Each of these may be absent, so one that cannot be reached must not pass for absent.
  package func checkThatInputsCanBeReached() throws(Diagnostic) {
    for path in [settingsFile, content, notes, pages, books, favourites, edits, templates]
      + content.evictedFiles
    {
      try path.checkThatItIsAbsentOrReachable()
    }
  }

  package func checkThatCatalogsExist() throws(Diagnostic) {
    guard catalogs.isEmpty else { return }
    if root.isFolder, let site = enclosingSite {
      throw .error(
        "this is a folder inside the site \(site.string)", at: SourceLocation(file: root.string),
        remedy: "run hbsite in the site's folder, or name it with --site")
    }
    if root.looksLikeLibrary {
      throw .error(
        "this folder holds books, but no site", at: SourceLocation(file: root.string),
        remedy: Self.remedyAmongBooks)
    }
    throw .error(
      root.isFolder ? "there is no catalog here" : "there is no such site folder",
      at: SourceLocation(root.isFolder ? content / "catalog.json" : root),
      remedy: "run \"hbsite init\" to start a site, or name a catalog with --catalog")
  }

  package var enclosingSite: Path? {
    sequence(first: root) { $0.parent == $0 ? nil : $0.parent }.dropFirst().first {
      ($0 / "hbsite.yaml").isFile || ($0 / "Content/catalog.json").isFile
    }
  }

  /// A build would take such a file for its own copy, and one day remove it as stale.
  package func checkThatOutputHoldsNone(of files: [Path], log: DiagnosticLog) {
    let output = output.resolved
    for file in files where file.isInside(output) {
      log.fail(
        "a book names this file, but it is inside the output", at: SourceLocation(file),
        remedy: "move it to Content/books/ and correct the path; the build will publish a copy")
    }
  }

  package func checkThatItIsOutsideItsCatalogs() throws(Diagnostic) {
    for input in catalogs.compactMap(\.path)
    where input.isFolder && root.resolved.isInside(input.resolved) {
      throw .error(
        "the site folder is inside this catalog, which hbsite never writes to",
        at: SourceLocation(input),
        remedy: "run hbsite from another folder, or name one with --site")
    }
  }

  /// Refuses to write among the inputs, where files could be harmed or read back as books.
  private func checkThatOutputIsApart() throws(Diagnostic) {
    let output = output.resolved
    func refusal(_ problem: String, remedy: String = "name another folder with --output")
      -> Diagnostic
    {
      .error(problem, at: SourceLocation(self.output), remedy: remedy)
    }
    if output.status != nil, !output.isFolder {
      throw refusal("the output is a file, not a folder")
    }
    if root.resolved.isInside(output) {
      throw refusal("the output would hold the site folder itself")
    }
    try checkThatItIsOutsideItsCatalogs()
    for input in inputs + (purpose == .publication ? [cache] : [])
    where input.resolved.isInside(output) || output.isInside(input.resolved) {
      throw refusal("the output overlaps \(input), which the site is built from")
    }
  }
}
