import Catalog
import Mustache

extension TemplateContext {
  func credit(ofBook index: Int) -> Value {
    let book = reader.book(index)
    guard book.record.enrichment != nil, let source = book.record.creditedSource else {
      return .absent
    }
    return .fields([.name: .text(source.name), .url: .text(source.url)])
  }

  /// The copies of a book's dead links, but for files that the site holds itself.
  func archivedCopies(ofBook index: Int) -> Value {
    let book = reader.book(index)
    guard book.record.enrichment != nil else { return .absent }
    var copies: [Value] = reader.files(ofBook: index).compactMap { file in
      guard file.copy == nil, let url = book.record.archivedCopy(of: file.url) else { return nil }
      return .fields([.url: .text(url), .format: file.value(of: .format) ?? .absent])
    }
    if let url = book.record.homeURL.flatMap(book.record.archivedCopy) {
      copies.append(.fields([.url: .text(url), .format: .absent]))
    }
    return .list(copies)
  }
}
