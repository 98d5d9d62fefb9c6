/// What is printed on a PDF's first pages, or stated in a file whose name gives the book its id.
/// It is applied only once sources have been merged, so that it never changes a book's id, or which
/// records are one book.
package final class PrintedFacts: Sendable {
  /// Only for a book whose title is no more than a file's name.
  let title: String?
  /// Whatever else is known, which fills the book's gaps.
  let others: BookRecord

  package init(title: String?, others: BookRecord) {
    self.title = title
    self.others = others
  }

  /// For a book that a catalog has given a title.
  var withoutTitle: PrintedFacts { PrintedFacts(title: nil, others: others) }
}

extension BookRecord {
  package mutating func adoptPrintedFacts() {
    guard let facts = printed else { return }
    if let title = facts.title { retitle(title) }
    fill(from: facts.others)
    printed = nil
  }
}
