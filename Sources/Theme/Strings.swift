import Bytes
import Catalog
import Diagnostics
import Formats
import Mustache
import Text
import Workspace

/// The interface's text in the site's language.
package struct Strings: Sendable {
  package let numbers: NumberFormat
  package let dates: DateNames
  private let tenths: NumberFormat
  /// Each key's forms by plural category. Text without plurals has only `other`.
  private(set) var entries: [String: [String: String]] = [:]
  /// The values that each built-in key is given, such as `{count}`.
  private var placeholders: [String: Set<String>] = [:]
  /// The owner's keys that no built-in file has.
  private var ownKeys: [(key: String, location: SourceLocation)] = []
  private let rules: PluralRules
  /// Lists are mostly short, and there are many of them.
  private var smallBookCounts: [String] = []
  private var onlyPageLabel: String?

  package init(language: String, files: ThemeFiles, folder: String = "strings", log: DiagnosticLog)
  {
    rules = PluralRules(language: language)
    numbers = NumberFormat(language: language)
    tenths = NumberFormat(language: language, minimumFractionDigits: 1)
    dates = DateNames(language: language)
    let base = String(language.prefix { $0 != "-" })
    var hasLanguage = false
    var seen: Set<String> = []
    for code in ["en", base, language] where seen.insert(code).inserted {
      let name = "\(folder)/\(code).yaml"
      let own = [name, "\(folder)/\(code).yml"].compactMap { files.files[$0] }.filter {
        !$0.isBuiltIn
      }
      for case let layer? in [ThemeFiles.builtIn(name)] + own {
        hasLanguage = hasLanguage || code == base || code == language
        log.catching { () throws(Diagnostic) in try add(layer, log: log) }
      }
    }
    if !hasLanguage, folder == "strings" {
      log.warn(
        "the theme has no text in the language \(language.quoted), so its own words are in English",
        at: nil,
        remedy:
          "translate strings/en.yaml (from \"hbsite init --templates\") as Templates/strings/\(base).yaml"
      )
    }
    smallBookCounts = (0..<32).map(bookCount)
    onlyPageLabel = pageLabel(1, of: 1)
  }

  package subscript(key: String) -> String { entries[key]?["other"] ?? key }

  package func bookCount(_ count: Int) -> String {
    if count < smallBookCounts.count { return smallBookCounts[count] }
    return counting(count, with: "book_count")
  }

  /// The key's plural form for a count.
  package func counting(_ count: Int, with key: String) -> String {
    let form = entries[key]?[rules.category(of: count)] ?? self[key]
    return form.filling(["count": numbers.text(of: count)])
  }

  /// What exports call a status, such as `to-read`, in words. The owner's own words stay.
  package func status(_ status: String) -> String {
    let key = "status_" + String(status.lowercased().map { $0 == " " || $0 == "-" ? "_" : $0 })
    return entries[key]?["other"] ?? status
  }

  package func fileSize(_ bytes: Int) -> String {
    let (number, hasTenths, unit) = bytes.inFileSizeUnit
    let numeral = (hasTenths ? tenths : numbers).text(of: number)
    return self["size_" + unit.lowercased()].filling(["number": numeral])
  }

  package func place(_ key: String, _ number: String) -> String {
    self[key].filling(["number": number])
  }

  package func pageLabel(_ number: Int, of count: Int) -> String {
    if count == 1, let onlyPageLabel { return onlyPageLabel }
    return self["page_of"].filling([
      "number": numbers.text(of: number), "count": numbers.text(of: count),
    ])
  }

  package var value: Value { .dictionary(entries.mapValues { .text($0["other"] ?? "") }) }

  /// Warns of the owner's keys that neither the built-in theme nor the owner's own files use.
  package func reportUnusedKeys(in files: ThemeFiles, to log: DiagnosticLog) {
    guard !ownKeys.isEmpty else { return }
    let texts = files.files.filter { !$1.isBuiltIn && !$0.hasPrefix("strings/") }.map(\.value.text)
    let words = Set(
      Array(texts.joined(separator: [0x0A])).split {
        !$0.isASCIIAlphanumeric && !"_-".utf8.contains($0) && $0 < 0x80
      }.map { String(utf8: $0) })
    let known = placeholders.keys.sorted()
    for (key, location) in ownKeys where !words.contains(key) {
      log.warn(
        "no template uses the key \(key.quoted)", at: location,
        remedy: Spelling.suggestion(for: key, among: known)
          ?? "remove it, or look for its name in the built-in strings/en.yaml")
    }
  }

  private mutating func add(_ file: ThemeFiles.File, log: DiagnosticLog) throws(Diagnostic) {
    func wrong(_ node: Node, _ problem: String) -> Diagnostic {
      .error(
        problem, at: node.position.location(in: file.name),
        remedy: "see Languages in docs/reference/themes.md")
    }
    let root = try YAMLParser.parse(file.text, file: file.name)
    if case .null = root.content { return }
    guard let members = root.members else {
      throw wrong(root, "expected keys with their text")
    }
    for member in members {
      var forms = ["other": member.value.text]
      for plural in member.value.members ?? [] { forms[plural.key] = plural.value.text }
      entries[member.key] = forms.compactMapValues { $0?.withoutControlCharacters }
      let used = forms.values.flatMap { $0?.placeholders ?? [] }
      let known = placeholders[member.key, default: []]
      if file.isBuiltIn {
        placeholders[member.key] = known.union(used)
      } else if !known.isEmpty, let stray = used.filter({ !known.contains($0) }).min() {
        log.warn(
          "\(stray.quoted) is shown as it is, because \(member.key.quoted) has no such value",
          at: member.value.position.location(in: file.name),
          remedy: "use \(known.sorted().joined(separator: " and ")) untranslated")
      }
      if placeholders[member.key] == nil {
        ownKeys.append((member.key, member.keyPosition.location(in: file.name)))
      }
      guard entries[member.key]?["other"] != nil else {
        throw wrong(
          member.value, "\(member.key.quoted) needs text, or plural forms that include \"other\"")
      }
    }
  }
}

extension String {
  fileprivate var placeholders: [String] {
    split(separator: "{", omittingEmptySubsequences: false).dropFirst().compactMap { rest in
      rest.firstIndex(of: "}").map { "{" + rest[...$0] }
    }
  }

  fileprivate func filling(_ numbers: KeyValuePairs<String, String>) -> String {
    let bytes = Array(utf8)
    var (result, start) = ([UInt8](), 0)
    while let open = bytes[start...].firstIndex(of: UInt8(ascii: "{")),
      let close = bytes[open...].firstIndex(of: UInt8(ascii: "}"))
    {
      let number = numbers.first { $0.key.utf8.elementsEqual(bytes[(open + 1)..<close]) }?.value
      result.append(bytes, start..<(number == nil ? close + 1 : open))
      if let number { result += number.utf8 }
      start = close + 1
    }
    return String(utf8: result + bytes[start...])
  }
}

extension Strings {
  /// A status that exports write as a code, such as `to-read`, is put into words.
  package func name(of group: Group, _ kind: GroupKind) -> String {
    kind == .status ? status(group.name) : group.name
  }
}
