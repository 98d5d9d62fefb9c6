import Bytes
import Catalog
import Platform

/// What the search page sorts, counts and narrows by, besides the catalog's terms.
package struct BrowsingIndex: Sendable {
  /// One of the owner's lists. Its books are places from A to Z.
  package typealias List = (slug: String, title: String, books: [Int])

  /// Bound the file from which a large library's first counts come.
  private static let mostCommonNames = 100
  private static let mostBooksOfCommonNames = 40_000

  private let library: Library
  private let facets: [Facet]
  private let lists: [List]
  private let hasTagAliases: Bool
  private let hasFiles: Bool

  package init(
    of library: Library, facets: [Facet], lists: [List], hasTagAliases: Bool, hasFiles: Bool
  ) {
    self.library = library
    self.facets = facets
    self.lists = lists
    self.hasTagAliases = hasTagAliases
    self.hasFiles = hasFiles
  }

  /// Writes its files, and returns the name of the one that lists the others.
  func write(groups: [BookGroup], to files: IndexFiles, workers: Workers) -> String {
    let numbers = groups.flatMap(\.numbers)
    let isLarge = numbers.count > BookGroup.mostBooksWithHashedNumbers
    let keys = OrderedField.Key.allCases
    let orders = workers.map(keys.count) {
      OrderedField(keys[$0], of: library, numbers: numbers).write(isLarge: isLarge, to: files)
    }
    func file(of books: [Int]) -> String {
      files.add { $0.postings([(0, Set(books).map { numbers[$0] }.sorted())]) }
    }

    var json = JSONWriter()
    json.object { json in
      json.key("orders")
      json.object { json in
        for (key, order) in zip(keys, orders) where !order.isEmpty {
          json.key(escaping: key.rawValue)
          json.encoded(order[...])
        }
      }
      json.key("names")
      json.array { writeNamedFields(to: &$0, isLarge: isLarge, files: files) }
      json.member("hasFiles", literal: hasFiles)
      json.key("lists")
      json.array {
        for list in lists { $0.strings([list.slug, list.title, file(of: list.books)]) }
      }
      if !library.tags.groups.isEmpty { json.member("untagged", file(of: library.untagged)) }
      json.key("tagAliases")
      json.array { for (alias, tag) in usedTagAliases { $0.strings([alias, tag]) } }
    }
    return files.add(json.bytes)
  }

  /// The fields whose values are names, if any book has one.
  private func writeNamedFields(to json: inout JSONWriter, isLarge: Bool, files: IndexFiles) {
    func write(_ field: String, facetTitle: String? = nil, groups: [Group]) {
      guard !groups.isEmpty || facetTitle != nil else { return }
      json.object { json in
        json.member("field", field)
        json.member("facetTitle", facetTitle)
        json.member("count", literal: groups.count)
        if isLarge { json.member("commonest", files.add(Self.commonest(of: groups))) }
      }
    }
    write("tag", groups: library.tags.groups)
    write("author", groups: library.authors.groups)
    write("series", groups: library.series.groups)
    write("status", groups: library.statuses.groups)
    write("publisher", groups: library.publishers.groups)
    for facet in facets {
      let values = library.facetValues.groups.filter { facet.holds(slug: $0.slug) }
      write(facet.slug, facetTitle: facet.title, groups: values)
    }
  }

  /// `[name, books]` for the most used names. In a large library a book's number is its place.
  private static func commonest(of groups: [Group]) -> [UInt8] {
    let ranked = groups.indices.map { (-groups[$0].books.count, $0) }.sorted(by: <)
    var json = JSONWriter()
    var room = mostBooksOfCommonNames
    json.array { json in
      for (_, index) in ranked.prefix(mostCommonNames) where room > 0 {
        room -= groups[index].books.count
        json.array { json in
          json.string(groups[index].name)
          json.postings([(0, groups[index].books)])
        }
      }
    }
    return json.bytes
  }

  /// Only those that a published book has, since the others may tell of one that is withheld.
  private var usedTagAliases: [(alias: String, tag: String)] {
    guard hasTagAliases else { return [] }
    return Set(library.books.lazy.flatMap(\.record.tags)).sorted()
      .map { ($0, library.tagRules.resolved($0)) }.filter { $0 != $1 }
  }
}
