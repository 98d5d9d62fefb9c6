import Catalog
import Diagnostics
import Formats
import Platform

/// How a catalog in a text file is written, so that more books can be written in its manner.
package struct CatalogLayout {
  package enum Syntax {
    /// Without a list, each book is on a line of its own.
    case json(list: JSONList?)
    /// Without a list, each book is a document.
    case yaml(list: Node.Position?, hasBooks: Bool)
    case table(start: CSVScanner, width: Int)
  }

  package static let sizeLimit = CatalogFile.sizeLimit

  package let syntax: Syntax
  package let records: [BookRecord]
  /// Whether another program wrote it.
  package let isExport: Bool
  private let mapping: ColumnMapping

  /// The catalog's own warnings are for a build to give.
  package init(_ bytes: [UInt8], at path: Path, reader: CatalogReader) throws(Diagnostic) {
    let rules = reader.rules(for: path)
    let file = CatalogFile(path, bytes: bytes, rules: rules)
    let (format, records) = try file.text(workers: reader.workers, log: DiagnosticLog())
    self.records = records
    // `[]` is JSON too, but YAML is what the owner of a YAML file expects.
    switch records.isEmpty && ["yaml", "yml"].contains(path.fileExtension) ? .yaml : format {
    case .json:
      let catalog = try JSONCatalog(bytes, rules: rules)
      syntax = .json(list: try catalog.list.map(JSONList.init(at:)))
      mapping = catalog.rules.mapping(of: catalog.sampleKeys)
      isExport = catalog.rules.dialect.isExport
    case .yaml:
      let catalog = try YAMLCatalog(bytes, rules: rules)
      syntax = .yaml(list: catalog.list?.position, hasBooks: !catalog.books.isEmpty)
      mapping = catalog.rules.mapping(of: catalog.books.last?.keys ?? [])
      isExport = catalog.rules.dialect.isExport
    case .table:
      let catalog = try CSVCatalog(bytes, rules: rules)
      syntax = .table(start: catalog.start, width: catalog.header.width)
      mapping = catalog.header.mapping
      isExport = catalog.header.rules.dialect.isExport
    }
  }

  package var columnCount: Int { mapping.names.count }

  /// The name that the catalog uses for a field, and its place in a table.
  package func column(for field: BookField) -> (name: String, index: Int)? {
    mapping.column(for: field).map { ($0.name, $0.index) }
  }

  /// What a cell of its authors' column, or of a new one, is read as.
  package func authors(in cell: String) -> [String] {
    NameList.authors(in: cell, style: mapping.column(for: .authors)?.authorStyle ?? .list)
  }
}

extension String {
  /// Whether a spreadsheet would run this as a formula, or it looks like one that is marked as text.
  package var needsApostropheInTable: Bool {
    utf8.first { $0 != UInt8(ascii: "'") }.map("=+-@".utf8.contains) == true
  }
}

extension Diagnostic {
  package static func cannotAdd(to file: String, because reason: String) -> Diagnostic {
    .error(
      "no book can be added to this catalog, because \(reason)", at: SourceLocation(file: file),
      remedy: "add it there by hand, or rename the file and list it under \"catalogs\"")
  }
}
