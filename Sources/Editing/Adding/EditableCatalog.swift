import Bytes
import Catalog
import Diagnostics
import Formats
import Importers
import Platform

/// A catalog in a text file, as it was when it was read, to which books can be added.
struct EditableCatalog {
  private let path: Path
  private let reader: CatalogReader
  private let text: EditableText
  private let layout: CatalogLayout

  /// A missing file is an empty catalog, in the format that its name suggests.
  init(at path: Path, reader: CatalogReader) throws(Diagnostic) {
    self.path = path
    self.reader = reader
    text = try Self.text(of: path, language: reader.language)
    layout = try CatalogLayout(text.bytes, at: path, reader: reader)
  }

  var records: [BookRecord] { layout.records }

  /// Whether someone else has saved the file since it was read.
  func isOutdated() throws(Diagnostic) -> Bool { try !path.holds(text.original) }

  /// Adds entries in the catalog's own layout, and makes sure that they read back.
  func appending(_ books: [BookRecord]) throws(Diagnostic) -> Rewrite {
    if layout.isExport {
      throw .cannotAdd(to: path.description, because: "it is another program's export")
    }
    var edited = text
    let folder = path.parent.resolved
    try books.map { CatalogEntry($0, in: folder) }
      .append(to: &edited, layout: layout, isJSONLines: path.fileExtension == "jsonl")
    guard let result = try? CatalogLayout(edited.bytes, at: path, reader: reader).records,
      result.map(\.title) == (records + books).map(\.title)
    else { throw .cannotAdd(to: path.description, because: "of how it is laid out") }
    for (book, read) in zip(books, result.suffix(books.count))
    where book.audiences != read.audiences || (book[.hidden] != nil && read[.hidden] == nil) {
      throw .error(
        "\(book.title.quoted) was not added, because this catalog would not keep it private",
        at: SourceLocation(path),
        remedy: "give each name its own --audience, and see that \"columns\" in hbsite.yaml "
          + "leaves \"audience\" and \"hidden\" alone")
    }
    return Rewrite(path, text: edited)
  }

  private static func text(of catalog: Path, language: String?) throws(Diagnostic) -> EditableText {
    let bytes =
      catalog.isFolder ? nil : try catalog.contentIfPresent(limit: CatalogLayout.sizeLimit)
    guard !catalog.isFolder,
      ![ZipArchive.signature, Database.signature].contains(where: (bytes ?? []).starts)
    else { throw .cannotAdd(to: catalog.description, because: "it is not a text file") }
    var text = EditableText(bytes ?? [], language: language)
    guard text.isBlank else { return text }
    switch catalog.fileExtension {
    case "csv": text.bytes = Array("title,authors,tags,added\n".utf8)
    case "tsv": text.bytes = Array("title\tauthors\ttags\tadded\n".utf8)
    case "yaml", "yml": text.bytes = Array("# One entry for each book.\n".utf8)
    default: text.bytes = Array("[]\n".utf8)
    }
    return text
  }
}
