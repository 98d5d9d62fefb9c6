import Bytes
import Catalog
import Diagnostics
import Formats
import Platform

extension Workbook {
  /// The books on the sheets that surely list books, or else on the first that has a title column.
  func records(rules: CatalogRules, workers: Workers, log: DiagnosticLog) throws(Diagnostic)
    -> [BookRecord]
  {
    let filled = sheets.filter { !$0.rows.joined().allSatisfy(\.isBlank) }
    let headers = filled.map { sheet in
      var rules = rules
      (rules.layout, rules.hiddenColumns) = (.sheet, sheet.hiding.columns)
      if filled.count > 1 { rules.file += "[\(sheet.name)]" }
      return TableHeader(among: sheet.rows, rules: rules)
    }
    let titled = headers.firstIndex { $0?.mapping.has(.title) == true }
    guard let first = titled ?? headers.firstIndex(where: { $0 != nil }) else {
      throw .noHeader(among: filled.first?.rows ?? [], file: rules.file)
    }
    let sure = filled.indices.filter {
      headers[$0]?.mapping.listsBooks(under: filled[$0].name) == true
    }
    var records: [BookRecord] = []
    var others: [String] = []
    for (index, sheet) in filled.enumerated() {
      if let header = headers[index], sure.isEmpty ? index == first : sure.contains(index) {
        records += try sheet.records(under: header, workers: workers, log: log)
        let hidden = header.mapping.all.filter {
          $0.role == .ignored && !$0.name.isEmpty && sheet.hiding.columns.contains($0.index)
        }
        rules.survey?.update {
          $0.passOver(
            hidden.map { "the hidden column \($0.name.quoted)" }, remedy: "unhide it to publish it")
        }
        continue
      }
      let top = sheet.rows.prefix(TableHeader.searchedRows).joined()
      if let cell = top.first(where: { rules.namesAudience($0.cellText) }) {
        throw .error(
          "this sheet has an audience column but no title column, so it would hide nothing",
          at: cell.position.location(in: "\(rules.file)[\(sheet.name)]"),
          remedy: "name a column \"title\" if it lists books, or else hide the sheet")
      }
      others.append(sheet.name)
    }
    rules.survey?.update {
      $0.passOver(others, as: "sheet")
      $0.passOver(hiddenSheets, as: "hidden sheet")
    }
    return records
  }
}
