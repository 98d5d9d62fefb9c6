import Bytes
import Text

/// Turns names into file names that are valid on Linux, macOS and Windows.
///
/// A slug depends on its name alone, so adding a name never moves another's page. Where the
/// readable part loses something, a hash follows an underscore, which no readable part contains.
package enum Slug {
  /// Leaves room for a suffix and an extension in 255 bytes, even on a disk that decomposes.
  private static let byteLimit = 100

  /// The slug of a tag, author or series. Two names share one only if they differ in nothing but
  /// case, spacing, hyphens or Unicode form.
  package static func unique(for name: String) -> String {
    let words = Words(name)
    return finished(words.readable, identity: words.identity, isLossy: words.hasSymbols)
  }

  /// A book's id when its record states none.
  package static func id(title: String, author: String?) -> String {
    var id = plainWords(title) ?? Words(title).readableOrHash
    if let author, case let name = plainWords(author) ?? Words(author).readable, !name.isEmpty {
      id.append(hyphen)
      id += name
    }
    return finished(id, identity: id, isLossy: false)
  }

  /// The name without its punctuation, for matching a file's name to a title.
  package static func readable(_ name: String) -> String {
    String(utf8: Words(name).readableOrHash)
  }

  /// A stated id as a file name: itself wherever that is safe.
  package static func fileName(forID id: String) -> String {
    let id = id.composed
    let isSafe =
      id.unicodeScalars.allSatisfy { $0.isWordCharacter || $0 == "-" || $0 == "_" || $0 == "." }
      && id.utf8.first != UInt8(ascii: ".") && id.utf8.count <= byteLimit + 50
      && !isDeviceName(Array(id.lowercased().utf8.prefix { $0 != UInt8(ascii: ".") }))
    return isSafe ? id : finished(Words(id).readable, identity: Array(id.utf8), isLossy: true)
  }

  /// `Words.readable` for the usual name, of nothing but Latin-1 letters, digits and single spaces.
  private static func plainWords(_ name: String) -> [UInt8]? {
    name.withBytes { bytes in
      var isPlain = bytes.first != 0x20 && bytes.last != 0x20 && !bytes.isEmpty
      var words: [UInt8] = []
      words.reserveCapacity(bytes.count + 48)
      var previous: UInt8 = 0
      for byte in bytes {
        // After 0xC3 come the accented letters, and also `×`, `ß` and `÷`.
        let isAccented = previous == 0xC3 && byte & 0x1F != 0x17 && byte != 0x9F
        let isSpace = byte == 0x20 && previous != 0x20
        if !(byte.isASCIIAlphanumeric || byte == 0xC3 || isAccented || isSpace) {
          isPlain = false
        }
        words.append(isSpace ? hyphen : byte == 0xC3 ? byte : byte | 0x20)
        previous = byte
      }
      return isPlain ? words : nil
    }
  }

  private static func finished(_ readable: [UInt8], identity: [UInt8], isLossy: Bool) -> String {
    let slug = String(utf8: readable)
    guard isLossy || readable.isEmpty || readable.count > byteLimit || isDeviceName(readable) else {
      return slug
    }
    let start = slug.prefix(bytes: byteLimit).nonEmpty ?? "x"
    return "\(start)_\(Digest(of: identity).hex(digits: 10))"
  }

  private static func isDeviceName(_ name: [UInt8]) -> Bool {
    guard name.count == 3 || name.count == 4 else { return false }
    let stem = String(utf8: name.prefix(3))
    return name.count == 3
      ? ["con", "prn", "aux", "nul"].contains(stem)
      : ["com", "lpt"].contains(stem) && name[3].isASCIIDigit
  }
}

/// A folded name, read two ways.
private struct Words {
  /// Letters and digits, with a hyphen for each run of anything else.
  var readable: [UInt8] = []
  /// Symbols too, and a hyphen only between two words.
  var identity: [UInt8] = []
  var hasSymbols = false

  var readableOrHash: [UInt8] {
    readable.isEmpty ? Array(Digest(of: identity).hex(digits: 10).utf8) : readable
  }

  init(_ name: String) {
    let name = name.folded
    readable.reserveCapacity(name.utf8.count + 32)
    identity.reserveCapacity(name.utf8.count)
    var isInWord = false
    var followsSymbol = true
    var isSpaced = false
    for scalar in name.unicodeScalars {
      if scalar.isWordCharacter, isInWord || !scalar.isMark {
        if !isInWord, !readable.isEmpty { readable.append(hyphen) }
        if isSpaced, !followsSymbol { identity.append(hyphen) }
        readable.append(scalar)
        identity.append(scalar)
        (isInWord, followsSymbol, isSpaced) = (true, false, false)
      } else if scalar.isSpaceOrHyphen {
        (isInWord, isSpaced) = (false, true)
      } else {
        // `C++` and `C#` should not read as `C`.
        if scalar == "+" { readable.append(readable.isEmpty ? "plus" : "-plus") }
        if scalar == "#", isInWord { readable.append("-sharp") }
        identity.append(scalar)
        isInWord = isInWord && (scalar == "'" || scalar == "’")
        (hasSymbols, followsSymbol, isSpaced) = (true, true, false)
      }
    }
  }
}

private let hyphen = UInt8(ascii: "-")

extension [UInt8] {
  fileprivate mutating func append(_ scalar: Unicode.Scalar) {
    if scalar.isASCII { return append(UInt8(scalar.value)) }
    UTF8.encode(scalar) { append($0) }
  }
}

extension Unicode.Scalar {
  fileprivate var isWordCharacter: Bool {
    if isASCII { return UInt8(value).isASCIIAlphanumeric }
    if (0xDF...0xF6).contains(value) { return true }
    switch properties.generalCategory {
    case .lowercaseLetter, .uppercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter,
      .decimalNumber, .letterNumber:
      return true
    default:
      return isMark && !properties.isVariationSelector
    }
  }

  fileprivate var isMark: Bool {
    value >= 0x300 && [.nonspacingMark, .spacingMark].contains(properties.generalCategory)
  }

  fileprivate var isSpaceOrHyphen: Bool {
    if isASCII { return self == "-" || UInt8(value).isASCIIWhitespace }
    return properties.isWhitespace || properties.generalCategory == .dashPunctuation
  }
}
