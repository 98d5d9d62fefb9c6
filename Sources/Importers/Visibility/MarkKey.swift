import Bytes
import Catalog
import Diagnostics
import Formats

/// A column, or a key of front matter, whose value may say "not for everyone".
struct MarkKey: Sendable {
  private enum Meaning: Sendable {
    /// Any value but a plain no hides.
    case hiding
    case vague
    case showing(optsIn: Bool)
    case access
    case labels
    case readers
    case date
    case remarks
    /// Hugo's `build: {render: never}`.
    case hugoBuild
    /// With the value that would hide; nil for any.
    case slip(meant: String, hidingValue: Bool?)
  }

  /// What one value comes to.
  enum Reading {
    case optsIn
    /// - Parameter isGuess: Whether the value is neither yes nor no, so that the owner should be told.
    case mark(Visibility.Mark.Effect, evidence: String, isGuess: Bool = false)
  }

  let name: String
  private let meaning: Meaning

  /// Nil for a key that says nothing of privacy, and for `audience`, which is a field.
  init?(_ name: String, rules: CatalogRules) {
    self.name = name.singleLine
    let choice = rules.choice(for: name)
    let field = rules.field(of: name)
    switch field {
    case .hidden: meaning = .hiding
    case .tags, .status: meaning = .labels
    case .year, .notes, nil:
      // The `columns` setting is how an owner says that a key means something else.
      guard choice == nil, let meaning = Self.meaning(of: self.name, rules: rules) else {
        return nil
      }
      self.meaning = meaning
    default: return nil
    }
  }

  /// Whether the key is there to hide books, so that a value that is lost or shifted is an error.
  var isExplicit: Bool {
    switch meaning {
    case .hiding, .access, .showing(optsIn: true): true
    default: false
    }
  }

  /// Whether it is the key that is in doubt, and not its values.
  var isSlip: Bool {
    if case .slip = meaning { true } else { false }
  }

  /// Nil if the value leaves the entry as it is.
  func reading(of value: Node, rules: CatalogRules) -> Reading? {
    if value.isEmpty { return nil }
    var stated: String { "\(name.quoted) is \(value.summary)" }
    var flag: Bool? { value.flag }
    switch meaning {
    case .hiding:
      let isOpen = flag == false || value.isWord(among: PrivacyWords.optingIn)
      return isOpen ? nil : .mark(.hides, evidence: stated, isGuess: flag == nil)
    case .vague:
      return flag == true ? .mark(.hides, evidence: stated) : postponement(by: value, rules: rules)
    case .showing(let optsIn):
      return showing(value, optsIn: optsIn, rules: rules)
    case .access:
      // "Visibility: yes" and "Privacy: yes" are opposites.
      let isVisibility = name.squeezed.hasPrefix("vis") || name.squeezed.hasPrefix("sicht")
      let isOpen =
        flag.map { $0 == isVisibility }
        ?? value.isWord(among: PrivacyWords.everyone, PrivacyWords.optingIn, PrivacyWords.showing)
      return isOpen ? nil : .mark(.hides, evidence: stated)
    case .readers:
      if value.isWord(among: PrivacyWords.insiders) { return .mark(.hides, evidence: stated) }
      fallthrough
    case .labels:
      if let text = value.text { return label(in: text, isWhole: true, rules) }
      return value.texts.lazy.compactMap { label(in: $0.0, isWhole: false, rules) }.first
    case .date:
      return postponement(by: value, rules: rules)
    case .remarks:
      guard let text = value.text, text.utf8.count < 50, PrivacyWords.isPhrase(text.squeezed) else {
        return nil
      }
      return .mark(.hides, evidence: stated)
    case .hugoBuild:
      guard let render = value["render"], render.text != "always", render.flag != true else {
        return nil
      }
      return .mark(.hides, evidence: "\(name.quoted) says not to render it")
    case .slip(let meant, let hidingValue):
      guard hidingValue == nil || flag == hidingValue else { return nil }
      return .mark(
        .isUncertain(remedy: "write \(meant.quoted), or give it a name that is less like that"),
        evidence: "\(name.quoted) hides nothing, but is one letter away from \(meant.quoted)")
    }
  }

  /// Such a key may also hold the book's own date, or in French and Spanish its readership.
  private func showing(_ value: Node, optsIn: Bool, rules: CatalogRules) -> Reading? {
    let stated = "\(name.quoted) is \(value.summary)"
    // In a table of years, 0 is one that is not known.
    if rules.layout.isTable, !optsIn, value.text == "0" { return nil }
    if let flag = value.flag {
      return !flag
        ? .mark(.hides, evidence: stated) : optsIn || rules.layout.isTable ? .optsIn : nil
    }
    if value.cellText.utf8.contains(where: \.isASCIIDigit) {
      return postponement(by: value, rules: rules)
    }
    let word = value.cellText.squeezed
    if PrivacyWords.withholds(word) || value.isWord(among: PrivacyWords.insiders) {
      return .mark(.hides, evidence: stated)
    }
    let isReadership = ["public", "publico", "pubblico"].contains(name.squeezed)
    return optsIn && !isReadership ? .mark(.hides, evidence: stated, isGuess: true) : nil
  }

  private func postponement(by value: Node, rules: CatalogRules) -> Reading? {
    // An export's dates are those of the work, which may be forthcoming.
    guard !rules.dialect.isExport, let text = value.text,
      rules.now.isBefore(text, order: rules.dateOrder)
    else { return nil }
    return .mark(.hides, evidence: "\(name.quoted) is \(value.summary), which is in the future")
  }

  /// - Parameter isWhole: Whether the text is the whole value, and not one item of a list.
  private func label(in text: String, isWhole: Bool, _ rules: CatalogRules) -> Reading? {
    let bytes = Array(text.utf8)
    var labels: [String] = []
    func gather(between isSeparator: (UInt8) -> Bool) {
      var start = 0
      while start < bytes.count {
        let end = bytes.index(from: start, until: isSeparator)
        if end > start, PrivacyWords.mayBeMark(bytes[start..<end]) {
          labels.append(String(utf8: bytes, start..<end))
        }
        start = end + 1
      }
    }
    gather {
      switch Unicode.Scalar($0) {
      case ",", ";", "/", "|", "#", "\n": true
      default: false
      }
    }
    // Jekyll and Obsidian part the tags in one text with spaces.
    if isWhole, rules.layout == .vault { gather { $0 == 0x20 } }
    for label in labels {
      // A reader's shelf of forthcoming books.
      if rules.dialect.isExport, label.squeezed.hasSuffix("published") { continue }
      guard let effect = Visibility.Mark.Effect(ofLabel: label.squeezed) else { continue }
      return .mark(effect, evidence: "\(name.quoted) has \(label.trimmed.quoted)")
    }
    return nil
  }

  private static func meaning(of name: String, rules: CatalogRules) -> Meaning? {
    guard name.utf8.count <= 80 else { return nil }
    let unhinted = String(name.prefix { $0 != "(" && $0 != "[" })
    let bare = unhinted.words.filter { !PrivacyWords.keyFillers.contains($0) }.joined()
    let whole = unhinted.squeezed
    let isUnknown = BookField.byName[whole] == nil && ColumnName(name) == nil
    let chosen = rules.chosenColumns.filter { $0.value.hidesBooks && $0.key.utf8.count > 4 }
    let audiences = BookField.audience.squeezedNames + chosen.keys.sorted()
    if isUnknown, let meant = Spelling.closest(to: whole, among: audiences, limit: 1) {
      return .slip(meant: meant, hidingValue: nil)
    }
    let words = [whole, bare, String(whole.trimmingPrefix("is"))]
    if let meaning = words.lazy.compactMap({ meaning(ofWord: $0, rules) }).first { return meaning }
    guard isUnknown else { return nil }
    return [true, false].lazy.compactMap { hides in
      PrivacyWords.word(nearKey: whole, hiding: hides).map {
        .slip(meant: $0, hidingValue: $0 == "hidden" && whole.hasPrefix("h") ? nil : hides)
      }
    }.first
  }

  private static func meaning(ofWord word: String, _ rules: CatalogRules) -> Meaning? {
    let isFrontMatter = rules.layout == .vault || rules.layout == .frontMatter
    if PrivacyWords.withholds(word) || PrivacyWords.hidingKeys.contains(word) { return .hiding }
    if PrivacyWords.vagueKeys.contains(word) { return .vague }
    if PrivacyWords.optingIn.contains(word) { return .showing(optsIn: true) }
    if PrivacyWords.showing.contains(word) { return .showing(optsIn: false) }
    if PrivacyWords.accessKeys.contains(word) { return .access }
    if PrivacyWords.readerKeys.contains(word) { return .readers }
    if PrivacyWords.dateKeys.contains(word) { return .date }
    if isFrontMatter, word == "expirydate" { return .hiding }
    if isFrontMatter, word == "build" { return .hugoBuild }
    // An export's status or shelves may be a column that is not otherwise read.
    switch BookField.byName[word]?.field ?? ColumnName(word)?.field {
    case .tags, .status: return .labels
    case .notes: return .remarks
    default: return PrivacyWords.labelKeys.contains(word) ? .labels : nil
    }
  }
}

extension Visibility.Mark.Effect {
  /// For a tag, a status or a folder's name, squeezed; nil if it is an ordinary one.
  init?(ofLabel label: String) {
    if PrivacyWords.withholds(label) {
      self = .hides
    } else if let meant = PrivacyWords.word(nearLabel: label) {
      self = .isUncertain(remedy: "write \(meant.quoted), or a word that is less like that")
    } else {
      return nil
    }
  }
}

extension String {
  /// Whether this key is any spelling of the `audience` field.
  var namesAudience: Bool { BookField.byName[squeezed]?.field == .audience }

  /// Whether this key is there to say who may see an entry.
  package var namesHidingField: Bool {
    namesAudience || MarkKey(self, rules: .plain)?.isExplicit == true
  }

  /// Squeezed, and cut at `_` and within `camelCase` too.
  var words: [String] {
    var spaced = ""
    for character in self {
      if character.isUppercase, spaced.last?.isLowercase == true { spaced.append(" ") }
      spaced.append(character)
    }
    return spaced.split { !$0.isLetter }.map { String($0).squeezed }
  }
}

extension Node {
  /// Whether this is nothing, blank text or an empty list.
  var isEmpty: Bool { items?.isEmpty ?? (members == nil && isBlank) }

  /// Every text in this value, at any depth.
  var texts: [(String, Position)] {
    text.map { [($0, position)] } ?? (items ?? members?.map(\.value) ?? []).flatMap(\.texts)
  }

  fileprivate func isWord(among sets: Set<String>...) -> Bool {
    let words = texts.map(\.0.squeezed)
    return !words.isEmpty && words.allSatisfy { word in sets.contains { $0.contains(word) } }
  }
}
