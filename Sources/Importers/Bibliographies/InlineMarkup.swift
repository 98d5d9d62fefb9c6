import Bytes
import Documents
import Formats

/// Turns the HTML, JATS and MathML that publishers leave in a reference into text that means the
/// same. Other tags stay, and so do those that are never closed, since a title may be about them.
package struct InlineMarkup {
  private struct Element {
    let name: String
    let startTag: Substring
    /// Its texts, and those of its elements. Each is an operand in MathML.
    var parts: [String] = []
    /// Whether its last part wants a space before a word.
    var endsInPhrase = false
  }

  /// The outermost stands for the whole text.
  private var open = [Element(name: "", startTag: "")]

  /// For a title or another line, whose entities are read too.
  package static func text(ofLine line: String) -> String {
    let hasEntity = line.contains(byte: UInt8(ascii: "&")) && line.contains(byte: UInt8(ascii: ";"))
    let decoded = hasEntity ? RichText(html: line.replacing("<", with: "&lt;"))?.text : nil
    return flattened(decoded ?? line).singleLine
  }

  /// For HTML, whose paragraphs and entities are left for its reader.
  package static func flattened(_ text: String) -> String {
    guard text.contains("</") else { return text }
    var markup = InlineMarkup()
    let pieces = text.split(separator: "<", omittingEmptySubsequences: false)
    markup.add(String(pieces[0]))
    for piece in pieces.dropFirst() {
      if let end = piece.firstIndex(of: ">"), markup.take(tag: piece[..<end]) {
        markup.add(String(piece[end...].dropFirst()))
      } else {
        markup.add("<" + piece)
      }
    }
    return markup.open.map { ($0.startTag.isEmpty ? "" : "<\($0.startTag)>") + $0.parts.joined() }
      .joined()
  }

  private var isInFormula: Bool { open.contains { $0.name == "math" } }

  private mutating func take(tag: Substring) -> Bool {
    let written = tag.trimmingPrefix("/").prefix { !$0.isWhitespace && $0 != "/" }
    let name = written.split(separator: ":").last?.lowercased() ?? ""
    guard Self.names.contains(name) || isInFormula else { return false }
    if tag.first != "/" {
      guard open.count < 32 else { return false }
      open.append(Element(name: name, startTag: tag))
      if tag.last != "/" { return true }
    }
    guard open.count > 1, open[open.count - 1].name == name else { return false }
    let text = Self.text(of: open.removeLast())
    // Crossref drops the spaces around formulae and italic phrases.
    let isPhrase = name == "math" || (["i", "em", "italic"].contains(name) && text.count > 3)
    if isPhrase, open[open.count - 1].parts.last?.last?.isCased == true { add(" ") }
    open[open.count - 1].parts.append(text)
    open[open.count - 1].endsInPhrase = isPhrase
    return true
  }

  private mutating func add(_ text: String) {
    guard let text = (isInFormula ? text.trimmed : text).nonEmpty else { return }
    let needsSpace = exchange(&open[open.count - 1].endsInPhrase, with: false)
    open[open.count - 1].parts.append(needsSpace && text.first?.isCased == true ? " " + text : text)
  }

  private static func text(of element: Element) -> String {
    let parts = element.parts
    func part(_ index: Int) -> String { index < parts.count ? parts[index] : "" }
    func scripts(_ pairs: ArraySlice<String>) -> String {
      pairs.enumerated().map { script($1, isRaised: $0 % 2 == 1) }.joined()
    }
    switch element.name {
    case "sup", "sub": return script(parts.joined(), isRaised: element.name == "sup")
    case "msup": return part(0) + script(part(1), isRaised: true)
    case "mprescripts": return prescriptsMark
    case "msub", "msubsup", "munderover", "mmultiscripts":
      let end = parts.firstIndex(of: prescriptsMark) ?? parts.count
      return scripts(parts[end...].dropFirst()) + part(0) + scripts(parts[..<end].dropFirst())
    case "mfrac": return "\(grouped(part(0)))/\(grouped(part(1)))"
    case "msqrt": return "√" + grouped(parts.joined())
    case "annotation", "annotation-xml": return ""
    default: return parts.joined()
    }
  }

  /// In Unicode's raised or lowered characters if it has them all, and otherwise as in TeX.
  private static func script(_ text: String, isRaised: Bool) -> String {
    let forms = isRaised ? raised : lowered
    let moved = text.trimmed.compactMap { forms[$0] }
    if moved.count == text.trimmed.count { return String(moved) }
    // These are raised already.
    if ["®", "™", "′", "*", "st", "nd", "rd", "th"].contains(text) { return text }
    return (isRaised ? "^" : "_") + grouped(text.trimmed)
  }

  private static func grouped(_ text: String) -> String { text.count > 1 ? "(\(text))" : text }

  private static let prescriptsMark = "\u{0}"
  private static let raised = Dictionary(
    uniqueKeysWithValues: zip("0123456789+-−–=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱ"))
  private static let lowered = Dictionary(
    uniqueKeysWithValues: zip("0123456789+-−–=()x", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₓ"))
  private static let names = Set(
    spaced: "i em italic b strong bold u tt sc scp span sup sub math inline-formula")
}
