import Bytes

/// Writes an entry, whose values TeX reads as text and never as commands.
struct BibTeXEntry {
  private var bytes: [UInt8] = []

  /// - Parameter fallback: With no space, comma or brace. It stands in for a key that has one.
  init(type: String, key: String?, orElse fallback: String) {
    let isSafe = key?.utf8.allSatisfy {
      $0.isASCIIAlphanumeric || $0 >= 0x80 || "-_:./+".utf8.contains($0)
    }
    bytes.reserveCapacity(320)
    bytes.append(String(joining: "@", type, "{"))
    bytes.append(isSafe == true ? key ?? fallback : fallback)
  }

  consuming func finish() -> String {
    bytes.append("\n}")
    return String(utf8: bytes)
  }

  mutating func add(_ field: String, _ value: String?) {
    guard let value else { return }
    write(field) { $0.append(escapingTeX: value) }
  }

  /// The inner braces keep a style from lowering its capitals.
  mutating func add(title: String) { write("title") { $0.append(bracing: title) } }

  /// It is read verbatim, so only a brace could do harm.
  mutating func add(doi: String?) {
    guard let doi else { return }
    write("doi") { bytes in
      for byte in doi.utf8 {
        if "{}\\".utf8.contains(byte) {
          bytes.append(percentEncoded: byte)
        } else {
          bytes.append(byte)
        }
      }
    }
  }

  /// A name that has no surname is put in braces, so that BibTeX does not look for one.
  mutating func add(authors: [(name: String, inverted: String?)], andOthers: Bool) {
    guard !authors.isEmpty else { return }
    write("author") { bytes in
      for (place, author) in authors.enumerated() {
        if place > 0 { bytes.append(" and ") }
        switch author.inverted.flatMap(Self.withSuffixSecond) {
        case let name?: bytes.append(escapingTeX: name)
        case nil: bytes.append(bracing: author.name)
        }
      }
      if andOthers { bytes.append(" and others") }
    }
  }

  /// `King, Jr., Martin Luther`. BibTeX allows no third comma.
  private static func withSuffixSecond(_ name: String) -> String? {
    guard name.count(ofBytes: { $0 == UInt8(ascii: ",") }) > 1 else { return name }
    let parts = name.split(separator: ", ")
    return parts.count == 3 ? "\(parts[0]), \(parts[2]), \(parts[1])" : nil
  }

  private mutating func write(_ field: String, value: (inout [UInt8]) -> Void) {
    bytes.append(",\n  ")
    bytes.append(field)
    bytes.append(" = {")
    value(&bytes)
    bytes.append("}")
  }
}

extension [UInt8] {
  fileprivate mutating func append(bracing text: String) {
    append("{")
    append(escapingTeX: text)
    append("}")
  }

  fileprivate mutating func append(escapingTeX text: String) {
    // `#$%&`, `\]^_` and `{|}~` are runs.
    guard text.count(ofBytes: { $0 &- 0x23 < 4 || $0 &- 0x5C < 4 || $0 &- 0x7B < 4 }) > 0 else {
      return append(text)
    }
    for byte in text.utf8 {
      switch Unicode.Scalar(byte) {
      case "#", "$", "%", "&", "_": self += [UInt8(ascii: "\\"), byte]
      // BibTeX counts even a brace that follows a backslash.
      case "{": append("\\textbraceleft{}")
      case "}": append("\\textbraceright{}")
      case "\\": append("\\textbackslash{}")
      case "~": append("\\textasciitilde{}")
      case "^": append("\\textasciicircum{}")
      default: append(byte)
      }
    }
  }
}
