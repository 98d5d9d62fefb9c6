import Catalog
import Diagnostics
import Documents
import Platform

/// What adding a book needs to know about its file.
extension CatalogReader {
  /// What a file says of itself, as it would in a folder of books.
  ///
  /// - Parameter file: Nil for one that could not be fetched, of which only the name is known.
  package func record(
    ofFile file: Path?, format: BookFormat, name: String, stem: String, in site: Path
  ) -> BookRecord {
    let files = file.map { [($0, format.fileExtension)] } ?? []
    let facts = documents.facts(of: files.map { ($0.0, $0.1, name) }).compactMap(\.self)
    let pages = facts.lackTitle(fileStem: stem) ? documents.titlePages(of: files) : []
    var maker = RecordMaker(rules(for: site))
    return maker.record(
      from: facts, titlePage: pages.first ?? nil, fileStem: stem,
      location: SourceLocation(file: name))
  }

  /// The books in a folder at any depth, as they would be if it were a catalog.
  package func records(inFolder folder: Path, log: DiagnosticLog) throws(Diagnostic) -> [BookRecord]
  {
    guard (folder / CalibreLibrary.fileName).linkStatus == nil else {
      throw .error(
        "this is a Calibre library, whose books need not be copied", at: SourceLocation(folder),
        remedy: "list it under \"catalogs\" in hbsite.yaml")
    }
    var records = try BookFolder(
      folder, roots: [folder.resolved], documents: documents, workers: workers, log: log
    ).records(in: FolderListing(folder, formats: formats, log: log))
    records.addMarksOfPaths(
      below: [folder], isFolderSource: true, namesAreMarks: true, exclusions: nil)
    return records
  }
}

extension Path {
  /// A path as a person has typed it, whichever way the disk writes its accents.
  package init(typed text: String) {
    self = Path(text).inAnyUnicodeForm ?? Path(text)
  }

  /// This file with links resolved, if a catalog in the site may name it where it is.
  package func asFile(ofSite site: Path) -> Path? {
    try? CatalogOrigin.permitted(self, roots: [site])
  }
}
