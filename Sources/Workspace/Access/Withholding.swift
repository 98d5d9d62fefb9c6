import Caching
import Catalog
import Diagnostics
import Platform

/// Adds to the books' own marks those of the settings, of earlier builds, and of other entries for
/// the same thing. It does not depend on whom a build is for.
struct Withholding {
  /// The site's books, then those of the catalogs that the command line passed over.
  private(set) var books: [Book]
  /// The indices of those that have a mark, which most do not.
  private var marked: Set<Int>
  /// The books that do not match `publish`.
  var unselected: Set<Int> = []
  var record: WithholdingRecord
  let ownCount: Int
  let site: SiteFolder
  let root: Path
  let services: Services
  var log: DiagnosticLog { services.log }

  init(of content: SiteContent, services: Services) {
    books = content.books
    // Even adding nothing would copy the array.
    if !content.passedOverBooks.isEmpty { books += content.passedOverBooks }
    marked = Set(books.indices(with: .marks, workers: services.workers))
    ownCount = content.books.count
    site = content.site
    root = site.root.resolved
    self.services = services
    record = WithholdingRecord(in: services.cache)
    // With a catalog missing, every rule would seem to match nothing, and every mark to be gone.
    guard !log.hasErrors else { return }
    checkSettings(excluding: content.exclusions)
    applyAudiences()
    applySelection()
    // What is remembered or derived is not remembered again, so that it ends with its cause.
    let stated = indices { $0.isPrivate || $0.isReleased }
    var current = entries(for: stated)
    let lingering = recall(current: &current, at: stated)
    record.entries = current + lingering
    spread()
  }

  /// Of the books that have a mark.
  func indices(where test: (Visibility) -> Bool = { _ in true }) -> [Int] {
    marked.sorted().filter { test(books[$0].visibility) }
  }

  func entries(for indices: [Int]) -> [WithholdingRecord.Entry] {
    services.workers.map(indices.count, batch: 16) { [books, root, cache = services.cache] place in
      let book = books[indices[place]]
      return WithholdingRecord.Entry(
        traces: BookTraces(of: book, site: root, cache: cache),
        audiences: book.visibility.audiences,
        marks: book.visibility.marksInForce)
    }
  }

  func ties(to traces: [BookTraces]) -> [[(book: Int, tie: TraceIndex.Tie)]] {
    TraceIndex(traces, site: root, cache: services.cache).ties(to: books, workers: services.workers)
  }

  mutating func change(_ index: Int, _ change: (inout Visibility) -> Void) {
    books[index] = books[index].with { change(&$0.visibility) }
    if books[index].hasMarks { marked.insert(index) } else { marked.remove(index) }
  }
}

extension Visibility {
  fileprivate var marksInForce: [Mark] {
    marks.filter { $0.effect == .limitsAudience ? !audiences.isEmpty : !isReleased }
  }
}
