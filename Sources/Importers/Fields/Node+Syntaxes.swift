import Bytes
import Catalog
import Formats

/// Parses a value, which is given as one line too, by its field's syntax. Nil is no value.
extension Node {
  func text(_ line: String, as syntax: FieldDeclaration.TextSyntax) throws(ValueError) -> String? {
    switch syntax {
    case .line:
      return line
    case .language:
      return line.narrowed.isPlaceholder ? nil : LanguageTag.parse(line.narrowed)
    case .isbn:
      if let isbn = ISBN.parse(line.narrowed) { return isbn }
      throw ISBN.isRounded(line.narrowed)
        ? ValueError(
          self, "is an ISBN that a spreadsheet has rounded",
          remedy: "format the column as text, and enter its ISBNs again")
        : ValueError(
          self, "is not an ISBN with a right check digit", remedy: "compare it with the book's")
    case .entryType:
      return EntryType(spelled: line)?.rawValue
    case .doi:
      return try require(DOI.parse(line), is: "a DOI", like: "one such as 10.1000/182")
    case .link:
      let address = text?.trimmed ?? line.narrowed
      return try require(
        WebAddress.link(address.hasPrefix("www.") ? "https://\(address)" : address),
        is: "a web address", like: "one that begins with https://")
    }
  }

  func integer(_ line: String, as syntax: FieldDeclaration.IntegerSyntax) throws(ValueError) -> Int?
  {
    switch syntax {
    case .year:
      return try require(WrittenDate.year(in: line), is: "a year", like: "1984")
    case .pages:
      let count = PageCount.parse(line)
      let pages = try require(
        count.flatMap { (0..<10_000_000).contains($0) ? $0 : nil }, is: "a number of pages",
        like: "a whole number")
      return pages > 0 ? pages : nil
    }
  }

  func number(_ line: String, as syntax: FieldDeclaration.NumberSyntax) throws(ValueError)
    -> Double?
  {
    switch syntax {
    case .plain:
      let number = Double(spelled: line).flatMap { abs($0) < 1e9 ? $0 : nil }
      return try require(number, is: "a number", like: "one such as 2 or 2.5")
    case .rating:
      let rating = Rating.parse(line).flatMap { (0...5).contains($0) ? abs($0) : nil }
      return try require(rating, is: "from 0 to 5", like: "a rating such as 4.5 or 9/10")
    }
  }

  func require<Value>(_ value: Value?, is kind: String, like example: String) throws(ValueError)
    -> Value
  {
    guard let value else { throw ValueError(self, "is not \(kind)", remedy: "write \(example)") }
    return value
  }
}
