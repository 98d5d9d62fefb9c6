import Bytes
import Catalog
import Diagnostics
import Formats
import Importers
import Platform
import Text
import Workspace

/// What `check --explain` prints for a source.
extension SourceExplanation {
  var text: String {
    let traits = [
      format, exporter.map { "from \($0)" }, encoding?.name,
      quotedBooks.isEmpty ? bookCount.counting("book") : nil,
    ]
    var lines = ["\(name): \(traits.compactMap(\.self).joined(separator: ", "))"]
    lines += Self.table("Columns", columns.map { ($0.name, $0.field) })
    lines += Self.table(
      "Quotations", quotedBooks.map { ($0.heading, String($0.quotations.count)) })
    lines += passedOver.map { "  Passed over \($0)" }
    lines += Self.table("First book", facts.map { ($0.name, $0.value.summary) })
    return lines.joined(separator: "\n").escapedForTerminal + "\n"
  }

  func write(to writer: inout JSONWriter) {
    writer.member("source", name)
    writer.member("format", format)
    writer.member("exporter", exporter)
    writer.member("encoding", encoding?.name)
    writer.member("books", literal: bookCount)
    writer.key("columns")
    writer.array { writer in
      for column in columns {
        writer.object {
          $0.member("name", column.name)
          $0.member("field", column.field)
        }
      }
    }
    writer.member("passed_over", passedOver)
    if !quotedBooks.isEmpty {
      writer.key("quotations")
      writer.array { writer in
        for book in quotedBooks {
          writer.object {
            $0.member("book", book.heading)
            $0.member("count", literal: book.quotations.count)
          }
        }
      }
    }
    guard firstBook != nil else { return }
    writer.key("first_book")
    writer.object { writer in
      for (name, value) in facts {
        writer.key(escaping: name)
        writer.write(value)
      }
    }
  }

  private var facts: [(name: String, value: FieldValue)] {
    guard let book = firstBook else { return [] }
    return BookField.allCases.compactMap { field in
      let value: FieldValue? =
        switch field.storage {
        case .resource(let property): book[property].map { .text($0.address) }
        case .files: book.files.isEmpty ? nil : .list(book.files.map(\.address))
        default: book[field]
        }
      return value.map { (field.name, $0) }
    }
  }

  private static func table(_ heading: String, _ rows: [(String, String)]) -> [String] {
    guard let widest = rows.map(\.0.count).max() else { return [] }
    return ["  \(heading)"]
      + rows.map { name, value in
        "    \(name)\(String(repeating: " ", count: max(0, min(widest, 32) - name.count)))  \(value)"
      }
  }
}

extension Resource {
  fileprivate var address: String {
    switch self {
    case .local(let path): path.description
    case .remote(let file): WebAddress.redacted(file.url)
    }
  }
}

extension FieldValue {
  fileprivate var summary: String {
    switch self {
    case .text(let text): text.singleLine.quoted
    case .list(let texts): texts.map(\.quoted).joined(separator: ", ")
    case .integer(let number): String(number)
    case .number(let number): number.plain
    case .flag(let flag): flag ? "yes" : "no"
    case .date(let date): date.description
    }
  }
}
