import Bytes
import Catalog
import Formats

/// The values of cells.
extension Workbook {
  /// The address in `HYPERLINK("address", "label")` or `IMAGE("address")`, if it is written out.
  static func linkTarget(in formula: String) -> String? {
    let pieces = formula.split(separator: "\"", maxSplits: 2)
    guard pieces.count == 3, ["HYPERLINK(", "IMAGE(", "_xlfn.IMAGE("].contains(pieces[0].trimmed),
      pieces[2].trimmed.first.map(",;)".contains) == true
    else { return nil }
    return String(pieces[1])
  }

  func value(of cell: XMLElement) -> String {
    let stored = cell.first("v")?.text ?? ""
    switch cell["t"] ?? "n" {
    case "s": return Int(stored).flatMap { sharedStrings[ifPresent: $0] } ?? ""
    case "inlineStr": return cell.first("is").map(Self.text) ?? ""
    case "b": return stored == "1" ? "true" : "false"
    case "e": return ""
    case "n":
      guard let number = Double(stored), number.isFinite else { return stored }
      if isDateStyle[ifPresent: cell["s"].flatMap { Int($0) } ?? 0] == true,
        let date = WrittenDate.date(spreadsheetDay: number + dayOffset)
      {
        return date.description
      }
      if stored.hasSuffix(".0") { return String(stored.dropLast(2)) }
      // A rounded ISBN must still look rounded, and 4.0999999999999996 must not.
      return stored.utf8.count > 16 && !stored.contains("E") ? number.plain : stored
    default: return Self.unescaped(stored.streamSafe)
    }
  }

  /// A string's runs, without its phonetic guides.
  static func text(of string: XMLElement) -> String {
    let runs = string.elements.filter { $0.name == "t" || $0.name == "r" }
    return unescaped(runs.map { ($0.first("t") ?? $0).text }.joined().streamSafe)
  }

  /// `_x000A_` is how a control character is written, and `_x005F_` an underscore before such text.
  private static func unescaped(_ text: String) -> String {
    guard text.contains(byte: UInt8(ascii: "_")) else { return text }
    var result: [UInt8] = []
    var rest = Array(text.utf8)[...]
    while let byte = rest.popFirst() {
      guard byte == UInt8(ascii: "_"), rest.first == UInt8(ascii: "x"),
        rest.dropFirst(5).first == byte,
        let code = UInt16(String(utf8: rest.dropFirst().prefix(4)), radix: 16),
        let character = Unicode.Scalar(code)
      else {
        result.append(byte)
        continue
      }
      result += String(character).utf8
      rest = rest.dropFirst(6)
    }
    return String(utf8: result).streamSafe
  }

  static func dateStyles(in part: String, of archive: ZipArchive)
    throws(ZipArchive.Failure) -> [Bool]
  {
    var dateFormats: Set<String?> = ["14", "15", "16", "17", "22"]
    var formats: [String?] = []
    try archive.stream(part, limit: partLimit, childrenOf: ["numFmts", "cellXfs"]) {
      item, parent throws(ZipArchive.Failure) in
      guard formats.count + dateFormats.count < itemLimit else { throw .over(itemLimit, "styles") }
      if parent.name == "cellXfs" {
        formats.append(item["numFmtId"])
      } else if item["formatCode"]?.lowercased().contains("yy") == true {
        dateFormats.insert(item["numFmtId"])
      }
    }
    return formats.map(dateFormats.contains)
  }
}

extension ZipArchive.Failure {
  static func over(_ limit: Int, _ things: String) -> Self {
    Self(problem: "has more than \(limit.grouped) \(things)")
  }
}

extension Array {
  fileprivate subscript(ifPresent index: Int) -> Element? {
    indices.contains(index) ? self[index] : nil
  }
}
