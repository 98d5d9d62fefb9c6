import Bytes

/// How a text was saved.
package struct TextEncoding: Equatable, Sendable {
  /// For ICU and for messages.
  package let name: String
  /// The byte order mark that the text begins with, if any.
  private var mark: [UInt8] = []
  /// Whether it is UTF-8 but for some bytes, each of which is read as U+FFFD.
  package private(set) var hasStrayBytes = false

  private static let utf8 = TextEncoding("UTF-8")
  private static let marks: KeyValuePairs<String, [UInt8]> = [
    "UTF-32LE": [0xFF, 0xFE, 0, 0], "UTF-32BE": [0, 0, 0xFE, 0xFF], "UTF-16LE": [0xFF, 0xFE],
    "UTF-16BE": [0xFE, 0xFF],
  ]

  init(_ name: String, mark: [UInt8] = []) {
    self.name = name
    self.mark = mark
  }

  /// What a byte order mark says, else UTF-8, else the text's own label, else the code page in
  /// which Windows saves a language.
  package init(of bytes: [UInt8], label: String? = nil, language: String? = nil) {
    if let (name, mark) = Self.marks.first(where: { bytes.starts(with: $0.value) }) {
      self.init(name, mark: mark)
      return
    }
    let isMarked = bytes.starts(with: TextDecoding.byteOrderMark)
    self.init(Self.utf8.name, mark: isMarked ? TextDecoding.byteOrderMark : [])
    // Seven bits are valid UTF-8 whatever they mean.
    if bytes.isValidUTF8, label?.contains("2022") != true { return }
    if !isMarked, let labelled = label.flatMap(Self.init(label:)) {
      self = labelled
    } else if isMarked || bytes.isMostlyUTF8 {
      hasStrayBytes = true
    } else {
      self.init(codePageOf: language ?? "en")
    }
  }

  package var isUnicode: Bool { name.hasPrefix("UTF") }
  package var isWide: Bool { isUnicode && name != Self.utf8.name }

  /// As valid UTF-8, without the mark.
  package func decode(_ bytes: [UInt8]) -> [UInt8] {
    let text = mark.isEmpty ? bytes : Array(bytes.dropFirst(mark.count))
    if name == Self.utf8.name, !hasStrayBytes { return text }
    return text.converted(from: name, to: Self.utf8.name) ?? Array(String(utf8: text).utf8)
  }

  /// UTF-8 text in this encoding, with its mark; nil if it lacks one of the characters.
  package func encode(_ text: [UInt8]) -> [UInt8]? {
    guard let encoded = text.converted(from: Self.utf8.name, to: name).map({ mark + $0 }) else {
      return nil
    }
    return decode(encoded) == text ? encoded : nil
  }
}

extension [UInt8] {
  /// In pieces, since validating makes a copy.
  fileprivate var isValidUTF8: Bool {
    var start = 0
    while start < count {
      let end = index(from: Swift.min(start + 16_384, count)) { !UTF8.isContinuation($0) }
      guard String(validating: self[start..<end], as: UTF8.self) != nil else { return false }
      start = end
    }
    return true
  }

  /// Whether most of what is not ASCII is well formed, as in LibraryThing's exports.
  fileprivate var isMostlyUTF8: Bool {
    String(utf8: self).unicodeScalars.reduce(0) {
      $0 + ($1.isASCII ? 0 : $1 == "\u{FFFD}" ? -1 : 1)
    } >= 0
  }
}
