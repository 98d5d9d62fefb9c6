import Bytes
import Catalog
import Diagnostics
import Documents
import Images
import Importers
import Platform
import Query
import Rendering
import Text
import Workspace

/// The whole library, withheld books included, as one build of the owner's view found it.
final class LibrarySnapshot: Sendable {
  let model: SiteModel
  let workers: Workers
  private let withheld: [BookID: WithheldThing]

  init(_ model: SiteModel, workers: Workers) {
    self.model = model
    self.workers = workers
    withheld = Dictionary(
      model.content.shownOnlyToOwner.compactMap { thing in thing.book.map { ($0.id, thing) } }
    ) { first, _ in first }
  }

  var library: Library { model.library }
  var books: [Book] { model.library.books }
  var site: SiteFolder { model.content.site }
  var settings: Settings { model.settings }

  /// Those whom any book or page is for, from A to Z.
  var audiences: [String] {
    model.content.shownOnlyToOwner.flatMap(\.audiences).distinct(by: \.folded).elements.sorted()
  }

  func index(of id: String) throws(Diagnostic) -> Int {
    guard let index = books.firstIndex(where: { $0.id.text == id }) else { throw Self.gone(id) }
    return index
  }

  func indices(of ids: [String]) throws(Diagnostic) -> [Int] {
    let places = Dictionary(zip(books.lazy.map(\.id.text), books.indices)) { first, _ in first }
    return try ids.map { id throws(Diagnostic) in
      guard let index = places[id] else { throw Self.gone(id) }
      return index
    }
  }

  func query(_ text: String) throws(Diagnostic) -> Query {
    try Query(text, facets: settings.facets, tagRules: settings.tagRules, site: settings.site)
  }

  /// Nil for a book that is for everyone.
  func withholding(of index: Int) -> WithheldThing? { withheld[books[index].id] }

  /// - Parameter audience: Empty for everyone.
  func isPublished(_ index: Int, for audience: String) -> Bool {
    withholding(of: index)?.isPublished(for: audience) ?? true
  }

  /// How many books someone would now be given who was not before.
  func countOfBooksReleased(since earlier: LibrarySnapshot) -> Int {
    guard !earlier.withheld.isEmpty else { return 0 }
    return books.count { book in
      guard let before = earlier.withheld[book.id] else { return false }
      return withheld[book.id]?.audiences.contains { !before.isPublished(for: $0) } ?? true
    }
  }

  /// What a row of books shows, and what can be changed in it.
  func summary(of index: Int) -> JSONObject {
    let (book, cover) = (books[index], model.assets.covers[index])
    let fields: [BookField] = [.title, .authors, .tags, .series, .year, .rating, .status]
    var values = JSONObject()
    for field in fields { values[field.name] = value(of: .field(field), in: index) }
    let withholding = withholding(of: index).map { thing -> JSONObject in
      [
        "reason": thing.reason, "audiences": thing.audiences,
        "isByEdit": thing.isByEdit(in: site),
      ]
    }
    return [
      "id": book.id.text, "page": Route.link(toBook: book.id), "values": values, "hue": book.hue,
      "thumbnail": cover.map { Route.cover($0.small).link },
      "cover": cover.map { Route.cover($0.large).link }, "withheld": withholding,
      "formats": book.allFiles.map { book.record.format(of: $0).fileExtension },
    ]
  }

  private static func gone(_ id: String) -> Diagnostic {
    .error("the library has no book \(id.quoted)", at: nil, remedy: "look for it in the table")
  }
}

extension WithheldThing {
  func isPublished(for audience: String) -> Bool {
    audiences.contains { $0.folded == audience.folded }
  }

  /// Whether the owner has said so outright, as the editor's own choice of who sees a book does.
  fileprivate func isByEdit(in site: SiteFolder) -> Bool {
    guard let visibility = book?.visibility else { return false }
    let edits = site.edits.description
    if let mark = visibility.hidingMark {
      return mark.location.file == edits && mark.evidence.hasPrefix("hidden".quoted)
    }
    let limit = visibility.marks.last { $0.effect == .limitsAudience }
    return !audiences.isEmpty && limit?.location.file == edits
  }
}
