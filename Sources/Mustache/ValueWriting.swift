import Bytes

extension [UInt8] {
  mutating func append(_ value: Value, escaping: Template.Escaping, root: String) {
    switch value {
    case .text(let text):
      append(text, escaping: escaping)
    case .link(let path):
      append(root)
      append(path)
    case .markup(let html) where escaping == .none:
      append(markup: html, html.indices, root: root)
    case .markup(let html):
      var resolved: [UInt8] = []
      resolved.append(markup: html, html.indices, root: root)
      append(String(utf8: resolved), escaping: escaping)
    case .integer(let number):
      append(decimal: number)
    case .flag(let flag):
      append(flag ? "true" : "false")
    case .absent, .list, .object, .dictionary, .record:
      break
    }
  }

  mutating func append(_ text: String, escaping: Template.Escaping) {
    switch escaping {
    case .markup: append(escapingMarkup: text)
    case .json: append(escapingJSON: text)
    case .none: append(text)
    }
  }

  /// Appends part of some markup, with `root` for each `Value.rootMarker`.
  package mutating func append(markup html: [UInt8], _ range: Range<Int>, root: String) {
    var start = range.lowerBound
    while let marker = html.firstIndex(ofByte: 1, in: start..<range.upperBound) {
      append(html, start..<marker)
      append(root)
      start = marker + 1
    }
    append(html, start..<range.upperBound)
  }
}
