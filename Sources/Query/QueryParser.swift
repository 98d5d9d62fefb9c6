import Bytes
import Catalog
import Diagnostics
import Platform
import Search

/// Gives the parts of a query their meaning.
struct QueryParser: ~Copyable {
  private enum Field {
    case name(NameField)
    case range(RangeField)
    case language, format
    case path(site: Path)
  }

  private static let fields: KeyValuePairs<String, Field> = [
    "tag": .name(.tag), "author": .name(.author), "series": .name(.series),
    "status": .name(.status), "language": .language, "format": .format, "year": .range(.year),
    "rating": .range(.rating), "added": .range(.added), "finished": .range(.finished),
    "publisher": .name(.publisher),
  ]

  static func isBuiltIn(field: String) -> Bool { fields.contains { $0.key == field } }

  private let facets: [Facet]
  private let tagRules: TagRules
  private let site: Path?
  private var cutter = WordCutter()

  init(facets: [Facet], tagRules: TagRules, site: Path?) {
    self.site = site
    self.facets = facets
    self.tagRules = tagRules
  }

  mutating func clauses(from parts: [QueryScanner.Part]) throws(QueryError) -> [Query.Clause] {
    var clauses: [Query.Clause] = []
    var loose = LooseWords()
    for (index, part) in parts.enumerated() {
      if let conditions = try conditions(ofField: part) {
        let terms = part.values.map { "\(part.field ?? ""):\($0.text)" }
        clauses.append(
          Query.Clause(conditions: conditions, isNegated: part.isNegated, terms: terms))
        loose.endRun()
        continue
      }
      let text = ([part.field].compactMap(\.self) + part.values.map(\.text)).joined(separator: " ")
      let isQuoted = part.values[0].isQuoted
      if !isQuoted, parts.contains(where: { $0.field != nil }) { try Self.refuseOperator(text) }
      let words = cutter.words(in: Self.withoutHyphensOfISBN(text))
      if !isQuoted && !part.isNegated {
        loose.add(words, endsQuery: index == parts.count - 1)
      } else if !words.tokens.isEmpty {
        let isOneWord = words.tokens.count == 1
        let condition: Condition =
          isOneWord
          ? .word(WordPattern(text: words.tokens[0], isPrefix: !words.runEnds.isEmpty))
          : .phrase(words.tokens)
        clauses.append(
          Query.Clause(
            conditions: [condition], isNegated: part.isNegated, terms: part.isNegated ? [text] : [])
        )
        loose.endRun()
      }
    }
    // Fields come first, because they are the quickest to test.
    return clauses + loose.clauses
  }

  /// Nil for a part that is only words, as `Dune:` is in `Dune: Messiah`.
  private mutating func conditions(ofField part: QueryScanner.Part) throws(QueryError)
    -> [Condition]?
  {
    guard let name = part.field else { return nil }
    let builtIn = Self.fields.first { $0.key == name.lowercased() }?.value
    let facet = facets.first { $0.isNamed(name) }.map { Field.name(.facet($0)) }
    guard let field = builtIn ?? facet ?? (name.lowercased() == "path" ? site.map(Field.path) : nil)
    else {
      let known = Self.fields.map(\.key) + facets.map(\.slug) + (site == nil ? [] : ["path"])
      let isPlural = known.contains(String(name.lowercased().dropLast()))
      if !isPlural, part.values.allSatisfy(\.text.isEmpty) { return nil }
      throw QueryError(
        "has the unknown field \(name.quoted)",
        remedy: Spelling.suggestion(for: name.lowercased(), among: known)
          ?? "use one of \(known.joined(separator: ", ")), add the column to facets in hbsite.yaml, "
          + "or put the text in quotes")
    }
    var conditions: [Condition] = []
    for value in part.values {
      guard !value.text.trimmed.isEmpty else {
        throw QueryError(
          "lacks a value for \(name)", remedy: "put no space after the colon or after a comma")
      }
      guard value.isQuoted || !"'‘(".contains(value.text.prefix(1)) else {
        throw QueryError(
          "groups the words after \(name): with \(value.text.prefix(1))",
          remedy: "use double quotes, as in \(name):\"two words\"")
      }
      conditions.append(try condition(field, value))
    }
    return conditions
  }

  private mutating func condition(_ field: Field, _ value: QueryScanner.Value) throws(QueryError)
    -> Condition
  {
    let text = value.text.trimmed
    switch field {
    case .language: return .language(text.lowercased().replacing("_", with: "-"))
    case .format: return .format(String(text.lowercased().trimmingPrefix(".")))
    case .path(let site): return .path(PathPattern(text, site: site))
    case .range(let field): return .range(field, try field.range(text))
    case .name(let field):
      let name = field.usualForm(of: text, tagRules: tagRules)
      let words = cutter.words(in: name)
      if value.isExact || words.literal.isEmpty {
        return .exactName(field, slug: Slug.unique(for: name))
      }
      return field == .author || field == .series
        ? .wordsOfName(field, words.patterns) : .name(field, words: words.literal)
    }
  }

  /// These would be searched for as words, which nobody who writes fields means.
  private static func refuseOperator(_ word: String) throws(QueryError) {
    let remedies = [
      "OR": "part the values of one field with commas, as in tag:git,svn",
      "AND": "leave it out, since a book must match every part",
      "NOT": "put a minus sign before the part, as in -tag:draft",
    ]
    if let remedy = remedies[word] {
      throw QueryError("has \(word), which is not an operator", remedy: remedy)
    }
  }

  private static func withoutHyphensOfISBN(_ text: String) -> String {
    let bare = text.filter { $0 != "-" }
    let isISBN = [10, 13].contains(bare.count) && bare.utf8.dropLast().allSatisfy(\.isASCIIDigit)
    return isISBN ? bare : text
  }
}
