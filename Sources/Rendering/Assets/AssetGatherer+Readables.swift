import Bytes
import Catalog
import Documents
import Workspace

extension AssetGatherer {
  /// What each of `books` can be read as in the site, by the book's index.
  ///
  /// - Parameter language: Gives a book's.
  func readables(in files: [[BookFile]], of books: [Int], language: (Int) -> String) -> [Int:
    Readable]
  {
    let formats = BookFormat.all(with: .publication)
    let sources = books.flatMap { book in
      let hasPDF = files[book].firstStoredPDF != nil
      return formats.filter { !(hasPDF && $0.isReadAsText) }.flatMap { format in
        files[book].indices.filter { files[book][$0].format.isSame(as: format) }
      }.compactMap { file in
        files[book][file].copy.map { (book: book, file: file, document: $0.source) }
      }
    }
    // A book's next file is tried only if the one before it could not be converted.
    var publications: [Int: (file: Int, stored: StoredPublication)] = [:]
    var untried = sources
    while !untried.isEmpty {
      let firsts = untried.distinct(by: \.book).elements
      let groups = Dictionary(grouping: firsts) {
        $0.document.format.dependsOnLanguage ? language($0.book) : nil
      }
      for (language, group) in groups {
        var documents = services.documents
        documents.language = language
        let converted = documents.publications(of: group.map(\.document))
        for case (let source, let stored?) in zip(group, converted) {
          publications[source.book] = (source.file, stored)
        }
      }
      let tried = Dictionary(uniqueKeysWithValues: firsts.map { ($0.book, $0.file) })
      untried.removeAll { publications[$0.book] != nil || tried[$0.book] == $0.file }
    }
    var readables: [Int: Readable] = [:]
    for book in books {
      let pdf = files[book].firstStoredPDF
      guard pdf != nil || publications[book] != nil else { continue }
      readables[book] = Readable(publication: publications[book], pdf: pdf)
    }
    return readables
  }
}
