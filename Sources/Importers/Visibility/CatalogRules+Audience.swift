import Bytes
import Catalog
import Diagnostics
import Formats

extension CatalogRules {
  /// Whether this key means `audience`, by its name or by the `columns` setting.
  func namesAudience(_ key: String) -> Bool {
    choice(for: key).map { $0 == .field(.audience) } ?? key.namesAudience
  }

  /// The error for a mark that stands beside a list of books; nil if the member is none.
  func objection(toMarkBesideBooks key: String, value: Node) -> Diagnostic? {
    if !namesAudience(key) {
      guard value.text != nil, let mark = MarkKey(key, rules: self), mark.isExplicit,
        case .mark = mark.reading(of: value, rules: self)
      else { return nil }
    }
    return .error(
      "\(key.quoted) stands beside the books, where it would hide none",
      at: value.position.location(in: file), remedy: "put it in each book")
  }

  /// For a column that may well say whom a book suits, and not who may see it.
  func doubt(aboutAudienceColumn column: Column, of records: [BookRecord]) -> Diagnostic? {
    let hidden = records.lazy.filter { !$0.audiences.isEmpty }
    let ages = Set(
      spaced: "adult adults children kids teen teens ya youngadult adultos infantil juvenil")
    guard !column.isChosen,
      hidden.first?.audiences.contains(where: { ages.contains($0.squeezed) }) == true
    else { return nil }
    return .notice(
      "the column \(column.name.quoted) hides \(hidden.count.counting("book")) from a build without --audience",
      at: SourceLocation(file: file),
      remedy: "if it means age groups or the like, write columns: {\(column.name.quoted): tags} "
        + "in hbsite.yaml")
  }
}
