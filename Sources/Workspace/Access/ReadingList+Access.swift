import Catalog
import Platform
import Query

extension [ReadingList] {
  /// Without the withheld books and the comments on them. A list of nothing else goes whole.
  package func publishing(_ books: [Book], withheld: [Book], workers: Workers) -> [ReadingList] {
    guard !isEmpty, !withheld.isEmpty else { return self }
    let ids = Set(withheld.map(\.id))
    return compactMap { list in
      if let query = list.query {
        let hasOnlyWithheld =
          query.indices(in: books, workers: workers).isEmpty
          && !query.indices(in: withheld, workers: workers).isEmpty
        return hasOnlyWithheld ? nil : list
      }
      var kept = list
      kept.blocks.removeAll { if case .book(let id, _) = $0 { ids.contains(id) } else { false } }
      return kept.bookIDs.isEmpty && !list.bookIDs.isEmpty ? nil : kept
    }
  }
}
