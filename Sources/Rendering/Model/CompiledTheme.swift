import BuiltInTheme
import Bytes
import Catalog
import Diagnostics
import Mustache
import Platform
import Text
import Theme
import Workspace

/// A site's templates, compiled and checked, and the files that go with them.
package struct CompiledTheme: Sendable {
  let title: String
  package let files: ThemeFiles
  package let strings: Strings
  /// Empty unless the owner has chosen it.
  private(set) var menu: [MenuItem] = []
  let assets: [(route: Route, bytes: [UInt8])]
  let templates: [TemplateName: Template]
  /// Whether the owner's templates may show a total anywhere. The built-in ones show it on a list's
  /// first page alone, so that a new book changes no other.
  let mayShowTotals: Bool

  /// What is wrong with a template is an error in the log.
  init(
    for content: PublishedContent, library: Library, menu: [Curation.Place]?, services: Services
  ) {
    typealias Outcome = (theme: CompiledTheme, facts: [UInt8], bookCount: Int)
    let (facts, count) = (Self.facts(of: content, library: library), library.books.count)
    var identity: [UInt8] = []
    Value.dictionary(facts).appendIdentity(to: &identity) { _ in 0 }
    // The owner's style sheet may name a file that has come to be withheld.
    if content.site.settings.extraCSS != nil {
      identity.append(digest: content.withheldFiles.digest)
    }
    self =
      services.reusing("theme") { (earlier: Outcome) in
        earlier.facts == identity && (earlier.bookCount == count || !earlier.theme.mayShowTotals)
          ? earlier : nil
      } _: { own -> Outcome in
        (CompiledTheme(for: content, facts: facts, bookCount: count, log: own.log), identity, count)
      }.theme
    self.menu = (menu ?? []).flatMap { [strings] in
      MenuItem.items(for: $0, content: content, library: library, strings: strings)
    }
  }

  private init(
    for content: PublishedContent, facts: [String: Value], bookCount: Int, log: DiagnosticLog
  ) {
    let site = content.site
    let files = ThemeFiles(site: site, templates: TemplateName.allCases.map(\.rawValue), log: log)
    self.files = files
    strings = Strings(language: site.settings.language, files: files, log: log)
    title = site.settings.title ?? strings["library"]
    mayShowTotals = files.files.values.contains {
      !$0.isBuiltIn && $0.text.index(of: "count_label") != nil
    }

    var withheldFiles = content.withheldFiles
    withheldFiles.log = log
    var assets = Assets(
      files: files, site: site, withheldFiles: withheldFiles, schema: Schema.ofAssets,
      log: log)
    var constants = ["strings": strings.value]
    let texts = [
      "title": title, "logo": assets.addLogo()?.link ?? "",
      "count_label": strings.bookCount(bookCount),
      "strings_json": strings.json, "common_strings_json": strings.commonJSON,
      "search_strings_json": strings.searchJSON,
    ]
    constants["site"] = .dictionary(facts.merging(texts.mapValues(Value.text)) { $1 })
    let card = ["card_json": Value.text(files.cardJSON(constants: constants))]
    constants["assets"] = assets.addAssets(constants: constants.merging(card) { $1 })
    assets.addRootFiles(constants: constants)
    self.assets = assets.outputs

    var compiler = Compiler(schema: .ofPages(constants: constants), partials: files.partials)
    var bookCompiler = Compiler(schema: .ofOneBook(constants: constants), partials: files.partials)
    templates = TemplateName.allCases.reduce(into: [:]) { templates, name in
      guard let source = files.template(name.rawValue) else {
        return log.report(.bug("the theme has no template \(name.rawValue.quoted)"))
      }
      templates[name] =
        TemplateName.fragments.contains(name)
        ? bookCompiler.compile(source) : compiler.compile(source)
    }
    for name in Self.unclaimedTemplates(among: BuiltInTheme.files.keys) {
      log.report(.bug("no generator lists the built-in template \(name.quoted)"))
    }
    for error in compiler.errors + bookCompiler.errors { log.report(Diagnostic(error)) }
    // An owner's layout may well leave out blocks that the built-in pages fill.
    let ownFiles = Set(files.files.values.filter { !$0.isBuiltIn }.map(\.name))
    for block in compiler.unusedBlocks
    where ownFiles.contains(block.file) && compiler.errors.isEmpty {
      log.report(Diagnostic(block, severity: .warning))
    }
  }

  /// The templates among a theme's files whose generator is not in `OutputPlan.generators`.
  static func unclaimedTemplates(among files: some Sequence<String>) -> [String] {
    let claimed = Set(TemplateName.allCases.map(\.rawValue))
    return files.filter { name in
      (!name.utf8.contains(UInt8(ascii: "/")) || name.hasPrefix("feeds/"))
        && ["html", "md", "xml"].contains(name.lowercasedExtension)
        && !claimed.contains(String(name.prefix { $0 != "." }))
    }
  }

  /// The members of `site` that need none of the theme's files.
  private static func facts(of content: PublishedContent, library: Library) -> [String: Value] {
    let (settings, pages) = (content.site.settings, content.pages)
    return [
      "description": .text(settings.description),
      "language": .text(settings.language),
      "direction": .text(Languages.isRightToLeft(settings.language) ? "rtl" : "ltr"),
      "base_url": .text(settings.baseURL?.string ?? ""),
      "accent": .text(settings.accent ?? ""),
      "is_private": .flag(settings.isPrivate == true),
      "has_books": .flag(!library.books.isEmpty),
      "has_tags": .flag(!library.tags.groups.isEmpty),
      "has_authors": .flag(!library.authors.groups.isEmpty),
      "has_series": .flag(!library.series.groups.isEmpty),
      "has_lists": .flag(!content.lists.isEmpty),
      "has_ways_in": .flag(!library.statuses.groups.isEmpty || !settings.facets.isEmpty),
      "has_menu": .flag(settings.menu != nil),
      "has_recent": .flag(!library.recent.isEmpty),
      "has_years": .flag(library.hasBook(with: .year)),
      "has_ratings": .flag(library.hasBook(with: .rating)),
      "has_finished": .flag(
        settings.hasReadingLog && library.books.contains { !$0.record.finished.isEmpty }),
      "has_untagged": .flag(!library.untagged.isEmpty),
      "has_reading": .flag(settings.hasReadingLog && ReadingLog.hasEntries(in: library)),
      "has_stats": .flag(settings.hasReadingLog && library.books.contains { $0.record.wasRead }),
      "all_stored": .flag(
        library.books.allSatisfy { $0.record.allFiles.contains { $0.isLocal || settings.mirrors } }),
      "pages": .list(
        pages.map { .fields([.title: .text($0.title), .path: .text($0.route.link)]) }),
    ]
  }
}
