import Bytes
import Catalog
import Diagnostics
import Platform
import Text

/// Recognises what only unpublished books or files are called, so that a mention of one is dropped
/// and not reported as a mistake. It keeps only hashes, and so cannot name one.
package struct WithheldNames: Sendable {
  private var digests: Set<Digest> = []

  /// - Parameter pages: The lists and pages that are withheld.
  init(of books: [Book], pages: [SitePart], settings: Settings) {
    let rules = settings.tagRules
    var names = Set(pages)
    for book in books {
      let file = Path(book.record.location.file)
      for name in [book.id.text, book.record.title] + book.record.aliases + book.formerIDs
        + (book.record.history?.titles ?? [])
        + (file.isMarkdown ? [file.stem] : [])
      {
        digests.insert(Self.digest(ofBook: name))
      }
      for tag in book.record.tags { names.insert(.named(.tag, tag)) }
      for author in book.record.authors { names.insert(.named(.author, author)) }
      if let series = book.record.series { names.insert(.named(.series, series)) }
      if let status = book.record.status { names.insert(.named(.status, status)) }
    }
    for case .named(let kind, let name) in names {
      let resolved = kind == .tag ? rules.resolved(name) : AuthorName.natural(name)
      for name in [name, resolved] + (kind == .tag ? rules.ancestors(of: resolved) : []) {
        digests.insert(Self.digest(kind, name))
        digests.insert(Self.digest(kind, Slug.unique(for: name)))
      }
    }
  }

  package func contains(book name: String) -> Bool { digests.contains(Self.digest(ofBook: name)) }

  package func contains(_ kind: SitePart.Kind, _ name: String) -> Bool {
    digests.contains(Self.digest(kind, name))
  }

  private static func digest(ofBook name: String) -> Digest { Digest(of: Slug.readable(name)) }

  private static func digest(_ kind: SitePart.Kind, _ name: String) -> Digest {
    Digest(of: kind.rawValue + ":" + Slug.readable(name))
  }
}
