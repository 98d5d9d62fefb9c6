import Bytes
import Catalog
import Formats
import Platform

extension BookRecord {
  /// As far as the name of one of the book's files tells.
  package func format(of source: Resource) -> BookFormat {
    let name =
      switch source {
      case .local(let path): path.string
      case .remote(let file): WebAddress.path(of: file.url)
      }
    if let known = BookFormat(fileName: name) { return known }
    if source == pdf { return .pdf }
    let ending = name.lowercasedExtension
    let isPlain = ending.map {
      (1...8).contains($0.count) && $0.utf8.allSatisfy(\.isASCIIAlphanumeric)
    }
    return BookFormat(unknown: isPlain == true ? ending ?? "" : "file")
  }
}
