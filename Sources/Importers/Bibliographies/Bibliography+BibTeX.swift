import Bytes
import Catalog
import Diagnostics
import Formats

extension Bibliography {
  init(bibTeX bytes: [UInt8], rules: CatalogRules) throws(Diagnostic) {
    self.init(rules: rules, dialect: .bibTeX)
    for entry in try BibTeXParser.entries(in: bytes, file: rules.file)
    where entry.type != "xdata" && entry.type != "set" {
      let names = Self.columnNames(in: entry)
      let members = zip(names, entry.fields).compactMap { name, written -> Node.Member? in
        let field = field(named: name)
        return value(of: written, for: field).map {
          Node.Member(key: name, keyPosition: written.position, value: $0)
        }
      }
      let people = AuthorName.groups(
        inBibTeX: (entry["author"] ?? entry["editor"])?.value.text ?? "")
      // In plain BibTeX, an `inbook` has the title of its book.
      let isBook = entry.type == "inbook" && entry["booktitle"] == nil
      addEntry(
        members, at: entry.position,
        facts: [
          "entry type": isBook ? nil : entry.type, "citation key": entry.key,
          "et al": people.last?.endsInOthers == true ? "yes" : nil,
        ])
    }
  }

  /// A field that means something else in this kind of entry gets a name that is not read.
  private static func columnNames(in entry: BibTeXParser.Entry) -> [String] {
    let isWhole = ["book", "mvbook", "booklet", "collection", "manual"].contains(entry.type)
    let (hasAuthor, isInSeries) = (entry["author"] != nil, isWhole && entry["series"] != nil)
    let isPart =
      entry.type.hasPrefix("in") && entry.type != "inbook"
      || entry["booktitle"].map { $0.value.text != entry["title"]?.value.text } == true
    return entry.fields.map { field in
      let isCount = Int(field.value.text.prefix(8)) != nil
      return switch field.name {
      case "editor" where hasAuthor: "editor (beside author)"
      case "pages" where !isWhole || !isCount: "pages (range)"
      case "isbn" where isPart: "isbn (container)"
      case "volume" where !isInSeries || !isCount: isWhole ? volumeOfWork : "volume (container)"
      case "number" where !isInSeries || !isCount: "number (issue)"
      default: field.name
      }
    }
  }

  private mutating func value(of written: BibTeXParser.Field, for field: BookField?) -> Node? {
    // In `hidden = yes` the word is meant, and dropping it would publish the book.
    // A journal is often a name that only the document's style defines.
    if let name = written.value.undefinedName, field != .containerTitle, field?.hidesBooks == false
    {
      let location = written.position.location(in: rules.file)
      warnings.add(
        "string",
        .warning(
          "\(written.name.quoted) is ignored, because no @string above defines \(name.quoted)",
          at: location, remedy: "define it in this file, or put the text in braces"))
      // A private entry must still be held to its file.
      guard field == .files || field == .pdfURL else { return nil }
    }
    let text = written.value.text
    let content: Node.Content
    switch field {
    case .authors:
      content = .list(AuthorName.all(inBibTeX: text).map(\.node))
      guard AuthorName.mayBeTwoPeople(inBibTeX: text) else { break }
      warnings.add(
        "comma",
        .notice(
          "the \(written.name) \(text.quoted) is one person, whose surname is before the comma",
          at: written.position.location(in: rules.file),
          remedy: "write \"and\" between two people, or put braces around a surname of two words"))
    case .title, .subtitle, .publisher, .series, .containerTitle:
      content = .text(InlineMarkup.text(ofLine: LaTeX.text(of: text)))
    case .files:
      return attachments.node(for: Attachments.paths(inBibTeX: text), at: written.position)
    // Mendeley puts a space between addresses.
    case .url where text.contains(" http"):
      content = .text(LaTeX.verbatim(String(text.prefix { $0 != " " })))
    // EndNote puts each keyword on a line.
    case .tags where !text.contains(where: ",;".contains):
      content = .text(LaTeX.text(of: text).replacing("\n", with: ";"))
    case .url, .doi, .buyURL, .imageURL, .pdfURL: content = .text(LaTeX.verbatim(text))
    case .description, .notes:
      content = .text(Self.unwrapped(InlineMarkup.flattened(LaTeX.text(of: text))))
    // BibLaTeX writes a range of dates with a slash.
    case .year where written.name == "date": content = .text(String(text.prefix { $0 != "/" }))
    case .language: content = .text(Self.babelNames[text.lowercased()] ?? LaTeX.text(of: text))
    default: content = .text(LaTeX.text(of: text))
    }
    return Node(content: content, position: written.position)
  }

  /// Only a blank line breaks a line in LaTeX.
  private static func unwrapped(_ text: String) -> String {
    text.split(separator: "\n", omittingEmptySubsequences: false).map(\.trimmed)
      .split(whereSeparator: \.isEmpty).map { $0.joined(separator: " ").singleLine }
      .joined(separator: "\n\n")
  }

  /// Babel's names that are not simply the language's name in English.
  private static let babelNames = [
    "american": "en-US", "usenglish": "en-US", "british": "en-GB", "ukenglish": "en-GB",
    "ngerman": "de", "naustrian": "de-AT", "austrian": "de-AT", "brazil": "pt-BR",
    "brazilian": "pt-BR", "portuges": "pt",
  ]
}
