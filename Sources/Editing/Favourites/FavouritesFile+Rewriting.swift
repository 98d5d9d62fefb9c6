import Bytes
import Diagnostics
import Formats
import Importers
import Platform

extension FavouritesFile {
  /// Keeps the file's format, order, comments, encoding and line ends.
  func rewrite(adding: [String], removing: (String) -> Bool) throws(Diagnostic) -> Rewrite {
    let kept = items.map { $0.isEmpty || !removing($0) }
    let removed = kept.indices.reversed().filter { !kept[$0] }
    var text = text
    switch format {
    case .lines:
      let lines = text.lines
      for index in removed { text.bytes.removeSubrange(lines[index]) }
      text.insert(lines: adding.map(\.singleLine))
    case .json:
      if text.isBlank { text.bytes = Array("[]\n".utf8) }
      for index in removed {
        try JSONList(text, file: path.description).remove(at: index, from: &text)
      }
      if let last = adding.last {
        let lines = adding.dropLast().map { $0.asJSON + "," } + [last.asJSON]
        try JSONList(text, file: path.description).append(lines, to: &text)
      }
    case .xmlPropertyList:
      if text.isBlank { text.bytes = Array(XMLPropertyList.empty.utf8) }
      XMLPropertyList.edit(&text, keeping: kept, adding: adding)
    case .binaryPropertyList:
      let strings = entries.map(\.text).filter { !removing($0) } + adding
      return Rewrite(path: path, original: text.original, bytes: BinaryPropertyList.encode(strings))
    }
    return Rewrite(path, text: text)
  }
}
