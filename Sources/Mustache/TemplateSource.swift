import Bytes

/// A template's text, before it is compiled.
package struct TemplateSource: Hashable, Sendable {
  /// What messages call it. Two sources may have one name, so it does not identify one.
  package let file: String
  package let bytes: [UInt8]
  package let isMarkdown: Bool
  /// Of its text and its language.
  let digest: Digest

  package init(file: String, bytes: [UInt8], isMarkdown: Bool = false) {
    self.file = file
    self.bytes = bytes
    self.isMarkdown = isMarkdown
    digest = Digest(of: bytes + [isMarkdown ? 1 : 0])
  }

  /// Leaves out the bytes, which would be hashed again at each inclusion.
  package func hash(into hasher: inout Hasher) {
    hasher.combine(file)
  }
}

/// A place in a template, whose line and column are worked out only if it has an error.
struct TemplateLocation: Hashable, Sendable {
  let source: TemplateSource
  var offset = 0

  func error(_ problem: String, remedy: String) -> TemplateError {
    TemplateError(problem, in: source, at: offset, remedy: remedy)
  }
}

/// A fault in a template, with its place and its cure.
package struct TemplateError: Error, Hashable, Sendable {
  package let file: String
  package let line: Int
  package let column: Int
  package let problem: String
  package let remedy: String

  init(_ problem: String, in source: TemplateSource, at offset: Int, remedy: String) {
    let before = source.bytes[..<offset]
    let lineStart = before.lastIndex(of: 0x0A).map { $0 + 1 } ?? 0
    file = source.file
    line = 1 + before.count { $0 == 0x0A }
    column = 1 + before[lineStart...].count { $0 & 0xC0 != 0x80 }
    self.problem = problem
    self.remedy = remedy
  }
}
