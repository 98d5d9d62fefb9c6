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
    records += hiddenRecords(beside: records, rules: rules, workers: workers)
    rules.survey?.update {
      $0.passOver(others, as: "sheet")
      $0.passOver(hiddenSheets.map(\.name), as: "hidden sheet")
    }
    return records
  }

  /// A file that only a hidden sheet names would be published as a book of its own. The rest of
  /// such a sheet is often an old copy, so its faults are no faults.
  private func hiddenRecords(beside shown: [BookRecord], rules: CatalogRules, workers: Workers)
    -> [BookRecord]
  {
    let named = Set(hiddenSheets.isEmpty ? [] : shown.flatMap(\.allFiles))
    return hiddenSheets.flatMap { sheet -> [BookRecord] in
      var rules = rules
      (rules.layout, rules.survey, rules.seenColumns) = (.sheet, nil, nil)
      guard let header = TableHeader(among: sheet.rows, rules: rules),
        var records = try? sheet.records(under: header, workers: workers, log: DiagnosticLog())
      else { return [] }
      records.removeAll {
        !$0.allFiles.contains(where: \.isLocal) || $0.allFiles.contains(where: named.contains)
      }
      for index in records.indices {
        records[index].hide(
          "it is on the hidden sheet \(sheet.name.quoted)", in: header.plan.places.first)
      }
      return records
    }
  }
}
