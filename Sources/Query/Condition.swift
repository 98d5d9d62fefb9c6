import Catalog

/// One thing that can be true of a book.
enum Condition: Sendable {
  /// In any of the fields that search looks at.
  case word(WordPattern)
  /// Neighbouring tokens within one of those fields.
  case phrase([String])
  /// One of the field's names has just these words.
  case name(NameField, words: [String])
  /// Each of these is somewhere among the field's names.
  case wordsOfName(NameField, [WordPattern])
  case exactName(NameField, slug: String)
  /// In lower case. It includes its regions.
  case language(String)
  case format(String)
  case path(PathPattern)
  case range(RangeField, ClosedRange<Int>)
}

struct WordPattern: Sendable {
  let text: String
  let isPrefix: Bool

  func matches(_ term: String) -> Bool {
    isPrefix
      ? term.utf8.starts(with: text.utf8) && (term == text || !term.endsInSign) : term == text
  }
}

enum NameField: Hashable, Sendable {
  case tag, author, series, status, publisher
  case facet(Facet)

  func usualForm(of name: String, tagRules: TagRules) -> String {
    switch self {
    case .tag: tagRules.resolved(name)
    case .author: AuthorName.natural(name)
    case .series, .status, .publisher, .facet: name
    }
  }
}

extension String {
  /// `C` does not begin `C++`.
  fileprivate var endsInSign: Bool { last == "+" || last == "#" }
}
