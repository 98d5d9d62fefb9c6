import Bytes

/// One `{{...}}` in a template.
struct Tag {
  enum Kind: UInt8 {
    case escaped = 0
    case raw = 0x26  // &
    case section = 0x23  // #
    case inverted = 0x5E  // ^
    case close = 0x2F  // /
    case comment = 0x21  // !
    case delimiters = 0x3D  // =
    case partial = 0x3E  // >
    case parent = 0x3C  // <
    case block = 0x24  // $
  }

  let kind: Kind
  let name: String
  /// The parts of a dotted name; none for `.`.
  let path: [String]
  let range: Range<Int>

  init(kind: Kind, name: String, range: Range<Int>) {
    (self.kind, self.name, self.range) = (kind, name, range)
    path = name.utf8.split(separator: UInt8(ascii: ".")).map { String(utf8: $0) }
  }
}

/// Finds a template's tags, following its changes of delimiter.
struct Lexer {
  private static let nameLimit = 1000
  private static let delimiterLimit = 32

  private let source: TemplateSource
  private var opener = Array("{{".utf8)
  private var closer = Array("}}".utf8)

  init(_ source: TemplateSource) {
    self.source = source
  }

  mutating func tag(from offset: Int) throws(TemplateError) -> Tag? {
    let bytes = source.bytes
    guard let start = find(opener, from: offset) else { return nil }
    let inside = start + opener.count
    let sigil = inside < bytes.count ? bytes[inside] : 0
    let isTriple = sigil == UInt8(ascii: "{")
    let kind = isTriple ? .raw : Tag.Kind(rawValue: sigil) ?? .escaped
    let ending =
      isTriple ? [UInt8(ascii: "}")] + closer : kind == .delimiters ? [sigil] + closer : closer
    let nameStart = kind == .escaped ? inside : inside + 1

    func failure(_ problem: String, _ remedy: String) -> TemplateError {
      TemplateError(problem, in: source, at: start, remedy: remedy)
    }
    guard let end = find(ending, from: nameStart),
      kind == .comment || kind == .delimiters || find(opener, from: nameStart) ?? end >= end
    else {
      throw failure("this tag is never closed", "end it with \(String(utf8: ending))")
    }
    guard kind == .comment || end - nameStart <= Self.nameLimit else {
      throw failure("this tag is longer than \(Self.nameLimit.grouped) bytes", "shorten its name")
    }
    let name = String(utf8: bytes[nameStart..<end]).trimmed
    let words = name.utf8.split(whereSeparator: \.isASCIIWhitespace)
    if kind == .delimiters {
      guard words.count == 2 else {
        throw failure("this tag must name two delimiters", "write it like {{=<% %>=}}")
      }
      guard words.allSatisfy({ $0.count <= Self.delimiterLimit }) else {
        throw failure("a delimiter is longer than \(Self.delimiterLimit) bytes", "shorten it")
      }
      (opener, closer) = (Array(words[0]), Array(words[1]))
    } else if words.isEmpty, kind != .comment {
      throw failure("this tag has no name", "put a name in it, or remove it")
    }
    return Tag(kind: kind, name: name, range: start..<end + ending.count)
  }

  private func find(_ pattern: [UInt8], from offset: Int) -> Int? {
    let bytes = source.bytes
    return bytes.indices.dropFirst(offset).first {
      bytes[$0] == pattern[0] && bytes[$0...].starts(with: pattern)
    }
  }
}
