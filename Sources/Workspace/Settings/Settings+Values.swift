import Bytes

// Each gives a setting's usual form, or nil if the text is not one.
extension Settings {
  static func language(from text: String) -> String? {
    let parts = text.split(omittingEmptySubsequences: false) { $0 == "-" || $0 == "_" }
    guard (2...3).contains(parts[0].count), parts[0].utf8.allSatisfy(\.isASCIILetter),
      parts.allSatisfy({ (1...8).contains($0.count) && $0.utf8.allSatisfy(\.isASCIIAlphanumeric) })
    else { return nil }
    return ([parts[0].lowercased()] + parts.dropFirst().map(String.init)).joined(separator: "-")
  }

  static func percentage(from text: String) -> Double? {
    guard text.hasSuffix("%"), let number = Double(text.dropLast().trimmed) else { return nil }
    return (0...100).contains(number) ? number : nil
  }

  static func colour(from text: String) -> String? {
    let digits = text.lowercased().trimmingPrefix("#")
    guard [3, 6].contains(digits.count), digits.utf8.allSatisfy({ $0.hexValue != nil }) else {
      return nil
    }
    return "#" + (digits.count == 3 ? String(digits.flatMap { [$0, $0] }) : String(digits))
  }
}
