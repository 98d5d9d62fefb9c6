import Bytes

// libcmark has no extensions, so they go around it. `MarkdownRewriter` turns each into CommonMark that
// holds a mark, libcmark parses that, and `MarkedTree` puts HTML in the place of each mark.
extension CommonMark {
  /// Tables, footnotes, tasks, strike-through, callouts, wiki links and mathematics.
  package struct Extensions {
    /// Keeps footnotes apart from those of other texts on the same page.
    let scope: String
    /// Whether an address with a space in it names a file. CommonMark takes none for a link's.
    let isFile: (String) -> Bool
    let resolve: (WikiLink) -> WikiTarget

    package init(
      scope: String = "", isFile: @escaping (String) -> Bool = { _ in false },
      resolve: @escaping (WikiLink) -> WikiTarget = { _ in .asWritten }
    ) {
      self.scope = scope
      self.isFile = isFile
      self.resolve = resolve
    }
  }

  /// `[[target|label]]`, or with a `!` before it, an embedded file.
  package struct WikiLink {
    package let target: String
    package let label: String?
    package let isEmbed: Bool
    package let line: Int
  }

  /// What a wiki link becomes. A link or an image is then resolved as any other is.
  package enum WikiTarget {
    case asWritten
    case text(String)
    case link(to: String, label: String)
    case image(at: String, label: String)
  }

  /// How the element begins that holds a formula, which keeps its dollar signs until it is drawn.
  package static let formulaOpening = "<span class=\"tex"

  /// False if the text has no extension, as most have none.
  static func mayHoldExtensions(_ markdown: String) -> Bool {
    // Signs count as numbers, since `||` would branch on each byte.
    func isSign(_ byte: UInt8) -> Bool {
      (byte == 0x24 ? 1 : 0) | (byte == 0x5B ? 1 : 0) | (byte | 2 == 0x7E ? 1 : 0) != 0
    }
    guard markdown.count(ofBytes: isSign) > 0 else { return false }
    var isInAddress = false
    return zip(markdown.utf8, markdown.utf8.dropFirst()).contains { byte, next in
      if byte == UInt8(ascii: "]") || byte == 0x0A { isInAddress = next == UInt8(ascii: "(") }
      return switch Unicode.Scalar(byte) {
      case "$", "|": true
      case "~": next == byte
      case "[": "[^! xX".utf8.contains(next)
      case " ": isInAddress
      default: false
      }
    }
  }
}

/// Where an extension stood. It goes through libcmark as the autolink `<hbsite:NUMBER>`, which binds
/// as tightly as a code span.
enum MarkdownMark {
  static let scheme = "hbsite:"

  case formula(String, isDisplayed: Bool)
  case tildes(canOpen: Bool, canClose: Bool)
  case footnoteReference(label: String)
  /// Begins a list's item, which is the footnote.
  case footnote(label: String)
  /// Begins a list's item.
  case task(isDone: Bool)
  /// Begins a heading, which is the cell. Its tags open and close rows and the table too.
  case cell(opening: String, closing: String)
  /// Begins a heading, which is the title, in a quotation. `isOpen` is nil if it does not fold.
  case callout(kind: String, isOpen: Bool?)
}
