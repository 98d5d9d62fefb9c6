import Bytes
import Catalog
import Diagnostics
import Formats
import Platform

/// A reference manager's export, whose entries are read as the rows of any other export are.
struct Bibliography {
  private(set) var rules: CatalogRules
  private var entries: [Node] = []
  /// By column name, since every entry repeats the same few.
  private var fields: [String: BookField?] = [:]
  var attachments: Attachments
  var warnings = GroupedWarnings()

  init(rules: CatalogRules, dialect: Dialect) {
    self.rules = rules
    self.rules.dialect = dialect
    attachments = Attachments(rules: rules)
  }

  mutating func field(named name: String) -> BookField? {
    let field = fields[name] ?? rules.field(of: name)
    fields[name] = field
    return field
  }

  /// The name for a volume of one work, as opposed to a series' or a journal's.
  static let volumeOfWork = "volume (of the work)"

  /// Such a volume joins the title, or the volumes would be taken for one book.
  ///
  /// - Parameter facts: What the entry says outside its fields.
  mutating func addEntry(
    _ members: [Node.Member], at position: Node.Position, facts: KeyValuePairs<String, String?>
  ) {
    var entry = members.filter { $0.key != Self.volumeOfWork }
    for case (let name, let text?) in facts {
      entry.append(Node.Member(key: name, keyPosition: position, value: Node(text)))
    }
    if let volume = members.first(where: { $0.key == Self.volumeOfWork })?.value.text?.nonEmpty,
      let index = entry.firstIndex(where: { field(named: $0.key) == .title }),
      let title = entry[index].value.text, !title.digitRuns.contains(volume)
    {
      entry[index].value.content = .text("\(title), vol. \(volume)")
    }
    entries.append(Node(content: .object(entry), position: position))
  }

  /// Keys such as `ref1` and `ref2` pass to other entries at each export, so no book is known by one.
  private static func areSerialNumbers(_ keys: [String]) -> Bool {
    let numbers = keys.compactMap { $0.digitRuns.last.flatMap { Int32($0) } }.map(Int.init)
    let isGenerated = ["", "ref", "item", "id", "entry"].contains(
      keys.first?.squeezed.filter(\.isLetter))
    return isGenerated && keys.count > 1 && numbers.count == keys.count && numbers[0] <= 1
      && zip(numbers, numbers.dropFirst()).allSatisfy { $0 + 1 == $1 }
  }

  func records(workers: Workers, log: DiagnosticLog) throws(Diagnostic) -> [BookRecord] {
    let file = SourceLocation(file: rules.file)
    guard entries.contains(where: { rules.hasTitle($0.keys) }) else {
      throw .error(
        "this bibliography has no entry with a title", at: file, remedy: "export it again")
    }
    var records = try RecordBatches(rules: rules, workers: workers, log: log).records(of: entries)
    if Self.areSerialNumbers(records.flatMap(\.sourceKeys)) {
      for index in records.indices { records[index].sourceKeys = [] }
    }
    warnings.report(to: log)
    if let first = attachments.unused.first {
      let more = attachments.unused.count > 1 ? " and \(attachments.unused.count - 1) more" : ""
      log.notice(
        "passed over the attachment \(first.quoted)\(more)", at: file,
        remedy: "one is published if it is a book file inside this file's folder or the site's, "
          + "so export the bibliography with its files")
    }
    return records
  }
}
