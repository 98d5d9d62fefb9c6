import Bytes
import Catalog
import Documents
import Formats

/// The rules for covers and files.
extension RecordMaker {
  func resource(_ reference: String, from node: Node) throws(ValueError) -> Resource? {
    guard !reference.isEmpty else { return nil }
    do {
      return try rules.origin.resource(reference)
    } catch {
      // An export's paths are those of the machine that it was made on.
      if rules.dialect.isExport || reference.isPlaceholder { return nil }
      let value = Node(content: .text(WebAddress.redacted(reference)), position: node.position)
      throw ValueError(value, error.problem, remedy: error.remedy)
    }
  }

  /// Commas and semicolons may be part of a name, so they separate only whole references.
  func fileReferences(in text: String) -> [String] {
    let lines = text.split(whereSeparator: \.isNewline).flatMap { $0.split(separator: " | ") }
    return lines.flatMap { line in
      let (fine, coarse) = (line.pieces(between: ",;|"), line.pieces(between: ";|"))
      let whole = [fine, coarse].first { pieces in
        pieces.allSatisfy {
          WebAddress.isHTTP($0) || BookFormat(named: $0) != nil
        }
      }
      return whole ?? (rules.dialect.isExport ? coarse : [line.trimmed])
    }
  }

  mutating func files(_ references: [String], from node: Node, column: Column) -> [Resource] {
    // Spaces in a file's name are kept as they are.
    let exact = node.items?.compactMap(\.text).map(\.trimmed)
    return (exact ?? references).compactMap { reference in
      do throws(ValueError) {
        return try resource(reference, from: node)
      } catch {
        hasLostFile = true
        warn(about: column.name, error)
        return nil
      }
    }
  }
}

extension Substring {
  fileprivate func pieces(between marks: String) -> [String] {
    split(whereSeparator: marks.contains).map(\.trimmed)
  }
}

extension String {
  /// What follows the last dot, in lower case.
  var fileExtension: String {
    String(utf8: utf8.reversed().prefix { $0 != UInt8(ascii: ".") }.reversed()).lowercased()
  }
}
