import Bytes
import Catalog
import Images
import Workspace

extension TemplateContext {
  /// A book as schema.org describes one. It needs absolute URLs.
  func schemaOrgData(ofBook index: Int) -> [UInt8] {
    guard let base = baseURL else { return [] }
    let book = reader.book(index)
    let authors = reader.names(.author, ofBook: index)
    var writer = JSONWriter(capacity: 512)
    writer.object { writer in
      writer.member("@context", "https://schema.org")
      writer.member(
        "@type", book.record.entryType.flatMap(EntryType.init(rawValue:))?.schemaOrgType ?? "Book")
      writer.member("name", book.record.title)
      writer.member("url", canonicalURL(ofPage: link(toBook: index)))
      if !authors.isEmpty {
        writer.key("author")
        writer.array { writer in
          for author in authors {
            writer.object {
              $0.member("@type", "Person")
              $0.member("name", author)
            }
          }
        }
      }
      writer.member("image", reader.cover(ofBook: index).map { base + Route.cover($0.large).link })
      writer.member("isbn", book.record.isbn)
      writer.member("inLanguage", book.record.language)
      writer.member("publisher", book.record.publisher)
      writer.member("datePublished", book.record.year.flatMap { $0 > 999 ? String($0) : nil })
      writer.member("numberOfPages", literal: book.record.pageCount)
    }
    return writer.bytes
  }
}

extension EntryType {
  fileprivate var schemaOrgType: String {
    switch self {
    case .article, .paper: "ScholarlyArticle"
    case .chapter: "Chapter"
    case .thesis: "Thesis"
    case .report: "Report"
    }
  }
}
