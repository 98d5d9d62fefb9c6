import Bytes
import Text

extension Bool {
  /// Reads yes and no as people and their spreadsheets write them.
  package init?(spelled text: String) {
    guard text.utf8.count < 64 else { return nil }
    switch text.singleLine.narrowed.folded.trimmingSuffix(".") {
    case "true", "t", "yes", "y", "on", "1", "1.0", "x", "checked", "*", "★", "⭐", "⭐️", "♥", "❤️",
      "✓", "✔", "✔️", "✅", "☑", "sí", "si", "s", "verdadero", "oui", "vrai", "ja", "wahr", "sim":
      self = true
    case "false", "f", "no", "n", "off", "0", "0.0", "unchecked", "☆", "✗", "✘", "❌", "☐", "falso",
      "non", "faux", "nein", "falsch", "não":
      self = false
    default:
      return nil
    }
  }
}

extension String {
  /// Whether this is a decimal number, perhaps with a fraction and an exponent.
  package var isNumeral: Bool {
    utf8.allSatisfy { $0.isASCIIDigit || "+-.eE".utf8.contains($0) } && Double(self) != nil
  }

  /// With ASCII in place of the wide digits and marks that East Asian keyboards type.
  package var narrowed: String {
    guard utf8.contains(0xEF) else { return self }
    return String(
      UnicodeScalarView(
        unicodeScalars.map {
          (0xFF01...0xFF5E).contains($0.value) ? Unicode.Scalar(UInt8($0.value - 0xFEE0)) : $0
        }))
  }

  package func trimmingSuffix(_ suffix: String) -> String {
    hasSuffix(suffix) ? String(dropLast(suffix.count)) : self
  }
}
