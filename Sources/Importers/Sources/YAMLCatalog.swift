import Catalog
import Diagnostics
import Formats
import Platform

/// Reads a list of books, lists of books inside a mapping, or a document for each book.
struct YAMLCatalog {
  private(set) var rules: CatalogRules
  private(set) var books: [Node] = []
  /// The last list of books.
  private(set) var list: Node?
  private var otherLists: [String] = []

  init(_ bytes: [UInt8], rules: CatalogRules) throws(Diagnostic) {
    self.rules = rules
    var groups = BookGroups(rules: rules)
    for document in try YAMLParser.documents(in: bytes, file: rules.file) {
      let known = otherLists.count
      let lists = document.items == nil ? try lists(in: document) : [("books", document)]
      let values = document.members?.map(\.value) ?? []
      if let last = lists.last {
        for (key, list) in lists {
          let facts = BookGroups.facts(inKey: key, isOneOfSeveral: lists.count > 1)
          books += groups.books(in: list.items ?? [], inheriting: facts)
        }
        list = last.list
        continue
      }
      otherLists.removeLast(otherLists.count - known)
      let areBooks = !values.isEmpty && values.allSatisfy { rules.hasTitle($0.keys) }
      books += groups.books(in: areBooks ? values : [document])
    }
    self.rules.dialect = Dialect(sample: books.prefix(Dialect.sampleSize))
  }

  func records(workers: Workers, log: DiagnosticLog) throws(Diagnostic) -> [BookRecord] {
    let records = try RecordBatches(rules: rules, workers: workers, log: log).records(of: books)
    rules.survey?.update { $0.passOver(otherLists, as: "list") }
    return records
  }

  private mutating func lists(in wrapper: Node) throws(Diagnostic) -> [(key: String, list: Node)] {
    let members = wrapper.members ?? []
    var found: [(key: String, list: Node)] = []
    for member in members {
      guard let items = member.value.items else {
        found += try lists(in: member.value)
        continue
      }
      if rules.wrapsBooks(member.key, first: items.first) {
        found.append((member.key, member.value))
      } else if !items.isEmpty {
        otherLists.append(member.key)
      }
    }
    for member in found.isEmpty ? [] : members {
      if let error = rules.objection(toMarkBesideBooks: member.key, value: member.value) {
        throw error
      }
    }
    return found
  }
}
