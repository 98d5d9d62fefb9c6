import Bytes

/// A compiled template: flat instructions with its partials, blocks and constants written in.
package struct Template: Sendable {
  package enum Escaping: Sendable {
    /// For HTML and XML.
    case markup
    /// For the inside of a JSON string.
    case json
    case none
  }

  /// An instruction with a body is followed by it, up to the instruction at `end`.
  enum Instruction {
    case text(Range<Int>)
    case insert(Operand, Escaping)
    case section(Operand, end: Int)
    case inverted(Operand, end: Int)
    /// The body is Markdown, from one of `markdownSources`.
    case markdown(end: Int, isInline: Bool, source: Int)
    /// The body is finished output inside Markdown, which must not be converted.
    case verbatim(end: Int, isMarkup: Bool)
    /// Runs a partial's instructions from inside that partial.
    case recurse(Int)
  }

  enum Operand {
    /// A range of `steps`; empty for `.`.
    case path(Range<Int>)
    case constant(Int)
    case isFirst
    case isLast
  }

  struct Recursion {
    var instructions: Range<Int>
    let name: String
    let location: TemplateLocation
  }

  /// A template that renders nothing.
  package init() {}

  var location = TemplateLocation(source: TemplateSource(file: "", bytes: []))
  var markdownSources: [TemplateLocation] = []
  /// Of the sources and constants that it was compiled from, so equal ones render alike.
  package internal(set) var digest = Digest(of: "")
  var instructions: [Instruction] = []
  var text: [UInt8] = []
  /// The names of all dotted paths, one after another, and their spellings.
  var steps: [Name] = []
  var spellings: [String] = []
  var constants: [Value] = []
  var recursions: [Recursion] = []
}
