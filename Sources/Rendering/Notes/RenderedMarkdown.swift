import Bytes
import Caching
import Catalog
import Diagnostics
import Formats
import Platform
import Workspace

/// The site's prose as HTML: each book's notes, the free pages, the lists and the introductions.
///
/// Notes that can refer to other files or need KaTeX are rendered at once, because their files and
/// warnings belong to the input. The rest wait, so that a build with nothing to do never renders them.
struct RenderedMarkdown: Sendable {
  let pages: [(page: FreePage, html: [UInt8])]
  /// By the book's index in the library, but for the notes that wait.
  let linkedNotes: [Int: [UInt8]]
  let curation: RenderedCuration
  /// With the handouts and KaTeX.
  let images: [Route: StoredFile]

  init(
    of model: LibraryModel, files: [[BookFile]], services: Services
  ) {
    let (books, content, workers) = (model.library.books, model.content, services.workers)
    let linking = model.library.indices(with: .dependentNotes)
    let renderer = NoteRenderer(
      content: content,
      destinations: linking.isEmpty && content.passages.isEmpty
        ? [:] : Self.destinations(in: model, files: files),
      services: services)
    let rendered = workers.map(linking.count, batch: 32) { place -> [UInt8] in
      let book = books[linking[place]]
      guard let notes = book.record.notes else { return [] }
      return renderer.html(of: notes) { content.location(ofNoteLine: $0, of: book) }
    }
    linkedNotes = Dictionary(uniqueKeysWithValues: zip(linking, rendered))
    pages = content.pages.map { page in
      (page, renderer.html(of: page.file.passage.notes, locate: page.file.location))
    }
    curation = RenderedCuration(model.curation, renderer: renderer)
    images = renderer.images
  }

  /// A book's notes; empty if it has none.
  func notes(of book: Book, at index: Int) -> [UInt8] {
    if let html = linkedNotes[index] { return html }
    guard let notes = book.record.notes else { return [] }
    if notes.format == .sanitizedHTML { return Array(notes.text.utf8) }
    return CommonMark.html(notes.text, allowsRawHTML: false, extensions: .init()) { _ in .drop }
  }

  /// The words of a book's notes, without markup.
  func plainNotes(of book: Book, at index: Int) -> String? {
    // Markdown with no link, HTML or entity has the same words as its HTML, and no tags to skip.
    let isPlain =
      linkedNotes[index] == nil && book.record.notes?.text.contains(byte: UInt8(ascii: "&")) != true
    return isPlain ? book.record.notes?.text : PlainText.of(html: notes(of: book, at: index))
  }

  /// Where each note, page and book file is published.
  private static func destinations(in model: LibraryModel, files: [[BookFile]]) -> [Path: Route] {
    var destinations: [Path: Route] = [:]
    for (id, note) in model.content.noteFiles { destinations[note.path.resolved] = .book(id) }
    for file in files.joined() {
      if case .local(let path) = file.source { destinations[path] = file.copy?.route }
    }
    for page in model.content.pages + model.content.lists.map(\.page) {
      destinations[page.file.path.resolved] = page.route
    }
    for case (.group(let kind, let index), let passage) in model.curation.introductions {
      let slug = model.library[kind].groups[index].slug
      destinations[passage.path.resolved] = Route.List.group(kind, slug: slug).first
    }
    return destinations
  }
}
