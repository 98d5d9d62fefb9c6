import Bytes
import Catalog
import Formats
import Platform

extension BookRecord {
  /// As far as the name of one of the book's files tells.
  package func format(of source: Resource) -> BookFormat {
    BookFormat(of: source, isPDF: source == pdf)
  }
}

extension Book {
  /// The same as its record's, which would be copied to be asked.
  package func format(of source: Resource) -> BookFormat {
    BookFormat(of: source, isPDF: source == record.pdf)
  }
}

extension BookFormat {
  fileprivate init(of source: Resource, isPDF: Bool) {
    let name =
      switch source {
      case .local(let path): path.string
      case .remote(let file): WebAddress.path(of: file.url)
      }
    if let known = BookFormat(fileName: name) ?? (isPDF ? .pdf : BookFormat(named: name)) {
      self = known
      return
    }
    let ending = name.lowercasedExtension
    let isPlain = ending.map {
      (1...8).contains($0.count) && $0.utf8.allSatisfy(\.isASCIIAlphanumeric)
    }
    self.init(unknown: isPlain == true ? ending ?? "" : "file")
  }
}
