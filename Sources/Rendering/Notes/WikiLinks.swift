import Bytes
import Catalog
import Diagnostics
import Formats
import Importers
import Platform
import Text
import Workspace

/// Finds the book, the page or the file that a `[[wiki link]]` in the owner's Markdown names.
struct WikiLinks: Sendable {
  private let content: PublishedContent
  private let finder: Lazy<BookFinder>
  /// By the folded name of the book's note, without its ending.
  private let booksByNote: Lazy<[String: [Int]]>
  /// The files of pages, lists and introductions, by their folded names and titles.
  private let pages: Lazy<[String: Path]>
  /// All in `Content/`, by folded name.
  private let files: Lazy<[String: [Path]]>
  private let log: DiagnosticLog

  init(content: PublishedContent, finder: Lazy<BookFinder>, log: DiagnosticLog) {
    (self.content, self.finder, self.log) = (content, finder, log)
    booksByNote = Lazy {
      var books: [String: [Int]] = [:]
      for (index, book) in content.books.enumerated() {
        let paths = [content.noteFiles[book.id]?.path, Path(book.record.location.file)].compactMap(
          \.self)
        for name in Set(paths.filter { $0.fileExtension == "md" }.map(\.stem.folded)) {
          books[name, default: []].append(index)
        }
      }
      return books
    }
    pages = Lazy {
      let pages = content.pages + content.lists.map(\.page)
      let paths = pages.map(\.file.path) + content.introductions.map(\.file.path)
      let names = paths.map { ($0.stem.folded, $0) } + pages.map { ($0.title.folded, $0.file.path) }
      return Dictionary(names) { first, _ in first }
    }
    files = Lazy {
      Dictionary(grouping: content.site.content.inputFiles(log: log)) { $0.name.folded }
    }
  }

  /// - Parameter isInVault: Whether the note is one of many that are not published, to which it may
  ///   well link. Such a link is no mistake.
  func resolve(
    _ link: CommonMark.WikiLink, in folder: Path, isInVault: Bool, at location: SourceLocation
  )
    -> CommonMark.WikiTarget
  {
    let path = String(link.target.prefix { $0 != "#" }).trimmed
    let last = String(path.split(separator: "/").last ?? "")
    let stem = last.lowercasedExtension == "md" ? String(last.dropLast(3)) : last
    // Headings have no addresses, so a link to one in the same note is only its name.
    guard !stem.isEmpty else { return .text(link.label ?? String(link.target.drop { $0 == "#" })) }
    // Without a label of its own, a link to what is withheld would show that thing's name.
    let withheld = CommonMark.WikiTarget.text(
      link.label.flatMap { isWithheld($0, in: folder) ? nil : $0 } ?? "")

    if !isInVault, let file = file(at: path, in: folder) {
      if content.withheldFiles.contains(file.resolved) { return withheld }
      let url = file.route(from: folder).percentEncoded
      // Obsidian takes a label such as `300` or `300x200` for a size.
      let description = link.label.flatMap { $0.allSatisfy("0123456789x".contains) ? nil : $0 }
      return link.isEmbed && file.isImage
        ? .image(at: url, label: description ?? "") : .link(to: url, label: link.label ?? last)
    }
    var count = 0
    // A title may itself hold a `#` or a slash.
    for name in [link.target, path, stem] {
      let books = booksByNote.value[name.folded] ?? finder.value.indices(matching: name)
      if books.count == 1, case let id = content.books[books[0]].id.text {
        // With no label, it gets the book's title.
        return .link(
          to: "\(BookLinks.scheme):\(id.percentEncoded)",
          label: link.label ?? (name == id ? "" : name))
      }
      if !isInVault, let page = pages.value[name.folded] {
        return .link(to: page.route(from: folder).percentEncoded, label: link.label ?? name)
      }
      if isWithheld(name, in: folder) { return withheld }
      count = max(count, books.count)
    }
    if isInVault { return .text(link.label ?? stem) }
    // `[[1]]` is a citation, and `[[1, 2]]` a matrix.
    guard stem.contains(where: \.isLetter) else { return .asWritten }
    log.warn(
      "\("[[\(link.target)]]".quoted) matches \(count > 1 ? "\(count) books" : "no book, page or file")",
      at: location,
      remedy: count > 1
        ? "use one book's id"
        : finder.value.suggestion(
          for: stem, checksSpelling: log.count(of: .warning) < BookFinder.suggestionLimit)
          ?? "use a title, an id or a file's name, or write \\[[ to keep it as text")
    return .asWritten
  }

  /// As in Obsidian, the one beside the note, or else the one of that name that is nearest the top.
  private func file(at name: String, in folder: Path) -> Path? {
    let beside = Path(name, relativeTo: folder)
    guard !["", "md"].contains(beside.fileExtension) else { return nil }
    if beside.isFile { return beside }
    return files.value[beside.name.folded]?.filter { $0.string.folded.hasSuffix("/" + name.folded) }
      .min { $0.string.utf8.count < $1.string.utf8.count }
  }

  private func isWithheld(_ name: String, in folder: Path) -> Bool {
    let names = content.withheldNames
    return names.contains(book: name) || names.contains(.page, name) || names.contains(.list, name)
      || [folder, content.site.notes].contains {
        content.withheldFiles.contains(Path(name + ".md", relativeTo: $0).resolved)
      }
  }
}
