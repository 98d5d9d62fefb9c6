import Bytes
import Catalog
import Diagnostics
import Platform

extension SiteContent {
  /// Gives each book its quotations, and reports those that have no book or only a likely one.
  mutating func attach(_ quoted: [QuotedBook], workers: Workers, log: DiagnosticLog) {
    let matches = quoted.map(QuotedBookMatcher(books: books, workers: workers).match)
    var claims: [Int: Int] = [:]
    for match in matches {
      if case .certain(let index) = match { claims[index, default: 0] += 1 }
      if case .likely(let index) = match { claims[index, default: 0] += 1 }
    }
    var given: [Int: [Quotation]] = [:]
    var doubts: [Doubt: [(source: QuotedBook, text: String)]] = [:]
    for (source, match) in zip(quoted, matches) {
      let name = source.heading.quoted
      switch match {
      case .certain(let index):
        given[index, default: []] += source.quotations
      // Several titles that shorten to one are the volumes of a series.
      case .likely(let index) where claims[index] == 1:
        given[index, default: []] += source.quotations
        doubts[.likely, default: []].append((source, "\(name) for \(books[index].id.text.quoted)"))
      case .several: doubts[.several, default: []].append((source, name))
      case .likely, .none: doubts[.unmatched, default: []].append((source, name))
      }
    }
    for (index, quotations) in given {
      let distinct = quotations.distinct(by: \.self).elements
      books[index] = books[index].with { $0.quotations = distinct }
    }
    for (doubt, entries) in doubts {
      let names = entries.prefix(20).map(\.text).joined(separator: ", ")
      log.notice(
        "\(doubt.rawValue) \(names)\(entries.count > 20 ? " and \(entries.count - 20) more" : "")",
        at: entries[0].source.location,
        remedy: "to say which book is meant, add the whole quoted name to that book's \"aliases\"")
    }
  }

  private enum Doubt: String {
    case likely = "going by a partial match, took"
    case several = "left out the quotations that match several books:"
    case unmatched = "left out the quotations that match no book:"
  }
}
