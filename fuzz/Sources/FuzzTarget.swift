import Bytes
import Caching
import Catalog
import Diagnostics
import Formats
import Mustache
import Platform
import Text
import Workspace

@testable import Documents
@testable import Editing
@testable import Enriching
@testable import Importers

/// What can be fuzzed. To add a target, add a case, and a folder of its name under `fuzz/seeds`.
///
/// Refusing an input is right, so errors are ignored: a finding is a crash, a hang or too much memory.
enum FuzzTarget: String, CaseIterable {
  case json, csv, mustache, xlsx, epub, conversion
  case bibtex, ris, clippings, markdown
  case replies, enriched
  case edits, printed
  case mobi, fb2, text, mp4, office, djvu, transcript

  func run(_ input: [UInt8]) {
    switch self {
    case .json:
      _ = try? JSONScanner.parse(input, file: "")
      _ = try? JSONCatalog(input, rules: Self.rules).records(
        workers: Self.workers, log: DiagnosticLog())
    case .csv:
      _ = try? CSVCatalog(TextDecoding.utf8(from: input), rules: Self.rules)
        .records(workers: Self.workers, log: DiagnosticLog())
    case .bibtex:
      _ = LineFormat(bytes: input)
      _ = try? Bibliography(bibTeX: TextDecoding.lines(from: input), rules: Self.rules)
        .records(workers: Self.workers, log: DiagnosticLog())
    case .ris:
      _ = try? Bibliography(ris: TextDecoding.lines(from: input), rules: Self.rules)
        .records(workers: Self.workers, log: DiagnosticLog())
    case .clippings:
      let quoted = ClippingsFile(TextDecoding.lines(from: input), rules: Self.rulesWithNotes)
        .quotedBooks(log: DiagnosticLog())
      _ = quoted.map(QuotedBookMatcher(books: [], workers: Self.workers).match)
    case .markdown:
      guard let document = try? MarkdownDocument(TextDecoding.lines(from: input), at: Path("a.md"))
      else { return }
      var maker = RecordMaker(Self.rulesWithNotes)
      maker.add(
        document, inheriting: maker.visibility(of: document.cascadedFields), files: LinkedFiles([]))
    case .edits:
      Self.edit(Parts(input))
    case .printed:
      _ = PrintedIdentifiers.find(in: input.split(separator: 0x0C))
      _ = TitlePage(layout: input).title
    case .mustache:
      Self.renderFirst(of: Parts(input))
    case .xlsx:
      Parts(input).withZipFile { path in
        _ = try? Workbook(ZipArchive(path)).records(
          rules: Self.rules, workers: Self.workers, log: DiagnosticLog())
      }
    case .epub:
      Parts(input).withZipFile { path in
        let file = StoredFile(path: path, digest: Digest(of: input), size: input.count)
        guard let book = try? EPUB(file) else { return }
        _ = (book.facts(), try? book.cover())
      }
    case .conversion:
      Parts(input).withZipFile { path in
        let file = StoredFile(path: path, digest: Digest(of: input), size: input.count)
        _ = try? EPUB(file).publication(workers: Self.workers)
        _ = try? ComicArchive(file).publication(workers: Self.workers)
      }
    case .mobi, .fb2, .text, .mp4, .office, .djvu, .transcript:
      readBookFile(input)
    case .replies:
      Self.readAsEachReply(input)
    case .enriched:
      guard let file = try? EnrichedFile(input, file: "", log: DiagnosticLog()) else { return }
      let again = try? EnrichedFile(file.json, file: "", log: DiagnosticLog())
      precondition(again?.entries.count == file.entries.count, "what was written cannot be read")
    }
  }

  private static let workers = Workers(count: 1)
  private static let rules = CatalogRules(
    file: "catalog", origin: .local(folder: .workingFolder, roots: []))
  private static let rulesWithNotes = {
    var own = rules
    own.options.publishesNotes = true
    return own
  }()

  private static let schema = Schema(
    topLevel: ["books", "html", "extra"], members: ["books": ["title", "books"]], open: ["extra"],
    constants: ["site": .dictionary(["title": .text("A & B"), "logo": .text("")])])
  private static let context = Value.dictionary([
    "books": .list([
      .dictionary(["title": .text("<é>")]), .dictionary(["title": .link("a"), "books": .absent]),
    ]),
    "html": .markup(Array("<a href=\"\(Value.rootMarker)\">a</a>".utf8)),
    "extra": .dictionary(["n": .integer(-1), "yes": .flag(true)]),
  ])

  private static func readAsEachReply(_ input: [UInt8]) {
    _ = try? WaybackMachine.latestCapture(in: input, isFile: true)
    var candidates = ((try? OpenLibraryReply.works(in: input)) ?? []).compactMap {
      $0.candidate(isbn: $0.isbns.first)
    }
    candidates += ((try? OpenLibraryReply.editions(in: input)) ?? [:]).values
    if let work = try? DOIResolver.work(in: input, doi: "10.1000/1") { candidates.append(work) }
    for candidate in candidates.prefix(4) {
      let identity = BookQuestion(of: candidate.facts)
      _ = (identity.keys, identity.searchTerms, identity.choice(among: candidates))
      _ = candidates.map(identity.admits)
    }
  }

  /// The first part is `edits.yaml`. Each other is named for a book, and has an assignment a line.
  private static func edit(_ parts: Parts) {
    guard let text = parts.files.first?.bytes else { return }
    _ = try? EditsFile(text, rules: rules, facets: [], workers: workers, log: DiagnosticLog())
    var reader = EditReader(rules)
    let changes = parts.files.dropFirst().map { part in
      let lines = part.bytes.split(separator: 0x0A).map { String(utf8: $0) }
      let assignments = lines.compactMap(Assignment.parts).compactMap { key, value in
        try? Assignment(
          EditKey(key, facets: [], at: nil), typed: value, reader: &reader, folder: .workingFolder,
          today: nil)
      }
      return (part.name, assignments)
    }
    _ = try? EditsEditor.applying(changes, to: EditableText(text), file: "", facets: [])
  }

  /// The other parts are partials, and a name that ends in `.md` marks Markdown.
  private static func renderFirst(of parts: Parts) {
    let sources = parts.files.map {
      TemplateSource(
        file: $0.name, bytes: TextDecoding.utf8(from: $0.bytes),
        isMarkdown: $0.name.hasSuffix(".md"))
    }
    guard let page = sources.first else { return }
    // Lower than the real ones, so that reaching one is not taken for a hang.
    var limits = TemplateLimits()
    (limits.nodes, limits.steps, limits.pageSize) = (5_000, 20_000, 1 << 18)
    var compiler = Compiler(
      schema: schema, partials: Dictionary(sources.map { ($0.file, $0) }) { $1 })
    compiler.limits = limits
    var renderer = Renderer(markdown: CommonMark.html)
    renderer.limits = limits
    try? renderer.render(compiler.compile(page), with: context, root: "../")
    _ = compiler.unusedBlocks
  }
}
