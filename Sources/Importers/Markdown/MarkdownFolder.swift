import Bytes
import Catalog
import Diagnostics
import Formats
import Platform
import Text

/// Reads a folder with a Markdown file for each book: an Obsidian vault, or a Jekyll or Hugo collection.
struct MarkdownFolder {
  private let folder: Path
  private let listing: FolderListing
  private let rules: CatalogRules
  private let workers: Workers
  /// In the order of their paths.
  private let documents: [MarkdownDocument]
  private let signs: BookSigns
  private let unreadable: [Diagnostic]

  /// - Parameter roots: The folders that a link may lead into.
  init(_ folder: Path, listing: FolderListing, roots: [Path], rules: CatalogRules, workers: Workers)
  {
    self.folder = folder
    self.listing = listing
    var rules = rules
    rules.layout = .vault
    self.rules = rules
    self.workers = workers
    let paths = listing.markdownFiles
    let outcomes = workers.map(paths.count, batch: 16) { index in
      Result { () throws(Diagnostic) in try Self.document(at: paths[index], roots: roots) }
    }
    let documents = outcomes.compactMap { try? $0.get() }
    self.documents = documents
    signs = BookSigns(of: documents, in: folder, rules: rules, workers: workers)
    unreadable = outcomes.compactMap { if case .failure(let problem) = $0 { problem } else { nil } }
  }

  /// Whether any file is taken for a book.
  var holdsBooks: Bool { signs.areBooks.contains(true) }

  /// For a folder that is read as book files, where front matter hides nothing.
  func reportUnread(log: DiagnosticLog) {
    let remedy =
      "to read the Markdown files instead, list {path: \(rules.file.quoted), format: markdown} "
      + "under \"catalogs\" in hbsite.yaml"
    if holdsBooks {
      log.notice(
        "this folder is read for its book files, so the front matter in it is not read",
        at: SourceLocation(folder), remedy: remedy)
    }
    let names = Set(listing.books.map(\.name.folded))
    var maker = RecordMaker(rules)
    for document in documents where visibility(of: document, maker: &maker).isPrivate {
      let texts = document.fields.flatMap(\.value.texts).map(\.0) + [document.body]
      let mentions = texts.flatMap { NameList.split($0.percentDecoded, at: "[]|/#\n") }
        .map { String($0.trimmingPrefix("(")) }
        .flatMap { [$0, $0.trimmingSuffix(")"), String($0.prefix { $0 != ")" })] }
      guard let name = mentions.first(where: { names.contains($0.folded) }) else { continue }
      log.fail(
        "this file is private and names \(name.quoted), which would be published to everyone",
        at: SourceLocation(document.path), remedy: remedy)
    }
  }

  func records(log: DiagnosticLog) throws(Diagnostic) -> [BookRecord] {
    for problem in unreadable { log.report(problem) }
    let documents = documents
    let isBook = signs.areBooks
    var maker = RecordMaker(rules)
    // A note that is no book of its own may still hide one that another source lists.
    let read = documents.indices.filter {
      isBook[$0] || mayHideAnother(documents[$0], maker: &maker)
    }
    guard isBook.contains(true) else {
      throw .error(
        "no Markdown file in this folder describes a book", at: SourceLocation(folder),
        remedy: "check the path, or " + BookSigns.cure)
    }
    var sections: [Path: Visibility] = [:]
    for section in documents where section.isSection {
      sections[section.path.parent, default: Visibility()].inherit(visibility(ofSection: section))
    }
    var issues = ImportIssues()
    if documents.contains(where: \.isMarkedPublic) { issues.optInKey = "publish" }
    let files = LinkedFiles(listing.books + listing.companions + listing.others)
    let batches = Workers.batches(of: RecordBatches.size, in: read.count)
    let records = try RecordBatches(rules: rules, workers: workers, log: log)
      .records(sizes: batches.map(\.count), issues: issues) { [folder, sections] batch, maker in
        for index in read[batches[batch]] {
          let path = documents[index].path
          var outer = Visibility()
          for above in sequence(first: path.parent, next: { $0 == folder ? nil : $0.parent }) {
            sections[above].map { outer.inherit($0) }
          }
          if !isBook[index] {
            let place = Visibility.Place.entry(source: maker.rules.source)
            outer.add(
              .init(.hides, "its file is not about a book", at: SourceLocation(path), in: place))
          }
          maker.add(documents[index], inheriting: outer, files: files)
        }
      }

    let books = documents.indices.filter { isBook[$0] }.map { documents[$0] }
    let others = documents.indices.filter { !isBook[$0] }.map { documents[$0].path }
    report(books, others: others)
    return records
  }

  private func report(_ books: [MarkdownDocument], others: [Path]) {
    let bodies = books.count { book in
      let hasReview = book.fields.contains {
        rules.field(of: $0.key) == .notes && !$0.value.isEmpty
      }
      return !rules.options.publishesNotes && (hasReview || !book.body.trimmed.isEmpty)
    }
    rules.survey?.update {
      if bodies > 0 {
        $0.passOver(
          ["the text of \(bodies.counting("file"))"],
          remedy: SourceOptions.remedy(publishing: "it as notes", of: rules.file))
      }
      let names = others.prefix(5).map { ($0.relative(to: folder) ?? $0.name).quoted }
      if !others.isEmpty {
        $0.passOver(
          [
            "\(others.count.counting("file")) not about a book (\(names.joined(separator: ", "))"
              + (others.count > names.count ? " and others)" : ")")
          ],
          remedy: "to make one a book, "
            + (signs.areMarked ? "put \"type: book\" in its front matter" : BookSigns.cure))
      }
    }
  }

  private func visibility(of document: MarkdownDocument, maker: inout RecordMaker) -> Visibility {
    var visibility = maker.visibility(of: document.fields)
    visibility.addMarks(inText: document.body, of: document.path, rules: rules)
    return visibility
  }

  /// A section's marks are undone in its own file, and not in those of its pages.
  private func visibility(ofSection section: MarkdownDocument) -> Visibility {
    var maker = RecordMaker(rules)
    let own = maker.visibility(of: section.cascadedFields)
    let source = "\(rules.source)/\(section.path.route(from: folder))"
    var visibility = Visibility()
    visibility.audiences = own.audiences
    for mark in own.marks {
      visibility.add(
        .init(
          mark.effect, mark.evidence, at: SourceLocation(section.path, line: mark.location.line),
          in: .file(source: source)))
    }
    return visibility
  }

  private func mayHideAnother(_ document: MarkdownDocument, maker: inout RecordMaker) -> Bool {
    let fields = document.fields.map {
      (member: $0, field: BookField.byName[$0.key.squeezed]?.field)
    }
    guard !document.isSection else { return false }
    if fields.contains(where: { $0.field == .files || $0.field == .pdfURL }) {
      return visibility(of: document, maker: &maker).isPrivate
    }
    return maker.visibility(of: fields.filter { $0.field?.hidesBooks == true }.map(\.member))
      .isPrivate
  }

  /// What cannot be read is an error if it may have hidden something, and otherwise a warning.
  private static func document(at path: Path, roots: [Path]) throws(Diagnostic) -> MarkdownDocument
  {
    do { _ = try CatalogOrigin.permitted(path, roots: roots) } catch {
      throw .error("this link \(error.problem)", at: SourceLocation(path), remedy: error.remedy)
    }
    let bytes = try path.readText(limit: 16 << 20)
    guard !bytes.contains([0, 0, 0, 0]) else {
      throw .error(
        "this file is damaged: part of it is zero bytes", at: SourceLocation(path),
        remedy: "restore it from a backup, or remove it")
    }
    do {
      return try MarkdownDocument(bytes, at: path)
    } catch {
      let lines = bytes.prefix(1 << 14).split(separator: 0x0A).dropFirst()
        .prefix { !$0.starts(with: "---".utf8) && !$0.starts(with: "+++".utf8) }
        .map { String(utf8: $0) }
      if lines.contains(where: \.isTemplateTag) { return try MarkdownDocument([], at: path) }
      let mayHide = lines.contains { line in
        let key = String(line.prefix { $0 != ":" && $0 != "=" })
        return key.namesHidingField
      }
      var problem = error
      problem.severity = mayHide || path.stem.hasPrefix("_index") ? .error : .warning
      problem.problem += mayHide ? "" : ", so the file is left out"
      throw problem
    }
  }
}
