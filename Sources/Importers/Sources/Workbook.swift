import Bytes
import Catalog
import Diagnostics
import Formats
import Platform

/// The cells of an xlsx file's sheets. A cell's position is its row and column.
struct Workbook {
  static let partLimit = 128 << 20
  private static let columnLimit = 1024
  private static let sheetLimit = 1000
  /// For all sheets, counting the gaps before a value, and each row as one more.
  static let cellLimit = 12_000_000
  /// For shared strings, for styles, and for the merged areas and links of a sheet.
  static let itemLimit = 4_000_000
  /// For all sheets, counting a shared string each time that it is used.
  private static let textLimit = 512 << 20

  static let mainPart = "xl/workbook.xml"

  private(set) var sheets: [Worksheet] = []
  private(set) var hiddenSheets: [Worksheet] = []
  private(set) var sharedStrings: [String] = []
  /// For each style, whether it shows a number as a date.
  private(set) var isDateStyle: [Bool] = []
  private(set) var dayOffset = 0.0
  private var cellCount = 0
  private var textSize = 0

  init(_ archive: ZipArchive) throws(ZipArchive.Failure) {
    let name = Self.mainPart
    let book = try archive.xml(name, limit: Self.partLimit)
    let relations = try archive.xml("xl/_rels/workbook.xml.rels", limit: Self.partLimit).elements
    func part(where isWanted: (XMLElement) -> Bool) -> String? {
      relations.first(where: isWanted)?["Target"].map { ZipArchive.entry($0, from: name) }
    }
    if let strings = part(where: { $0["Type"]?.hasSuffix("/sharedStrings") == true }) {
      try archive.stream(strings, limit: Self.partLimit, childrenOf: ["sst"]) {
        string, _ throws(ZipArchive.Failure) in
        guard sharedStrings.count < Self.itemLimit else {
          throw .over(Self.itemLimit, "shared strings")
        }
        sharedStrings.append(Self.text(of: string))
      }
    }
    if let styles = part(where: { $0["Type"]?.hasSuffix("/styles") == true }) {
      isDateStyle = try Self.dateStyles(in: styles, of: archive)
    }
    if ["1", "true"].contains(book.first("workbookPr")?["date1904"]) { dayOffset = 1462 }
    for sheet in book.all("sheet") {
      let name = sheet["name"] ?? ""
      guard sheets.count + hiddenSheets.count < Self.sheetLimit else {
        throw .over(Self.sheetLimit, "sheets")
      }
      let entry = part { $0["Id"] == sheet["id"] }
      guard sheet["state"] ?? "visible" == "visible" else {
        let read = try entry.map { entry throws(ZipArchive.Failure) in
          try worksheet(named: name, in: entry, of: archive)
        }
        hiddenSheets.append(read ?? Worksheet(name: name))
        continue
      }
      guard let entry else { throw ZipArchive.Failure(problem: "lacks its sheet \(name.quoted)") }
      let read = try worksheet(named: name, in: entry, of: archive)
      sheets.append(read)
    }
  }

  private mutating func worksheet(
    named name: String, in part: String, of archive: ZipArchive
  )
    throws(ZipArchive.Failure) -> Worksheet
  {
    var targets: [String?: String] = [:]
    var tables: [String] = []
    let relations = ZipArchive.entry("_rels/\(Path("/" + part).name).rels", from: part)
    if archive.contains(relations) {
      try archive.stream(relations, limit: Self.partLimit, childrenOf: ["Relationships"]) {
        item, _ in
        targets[item["Id"]] = item["Target"]
        if item["Type"]?.hasSuffix("/table") == true, let table = item["Target"] {
          tables.append(table)
        }
      }
    }
    var sheet = Worksheet(name: name)
    var line: Int32 = 0
    try archive.stream(
      part, limit: Self.partLimit,
      childrenOf: ["cols", "sheetData", "autoFilter", "mergeCells", "hyperlinks"]
    ) {
      item, parent throws(ZipArchive.Failure) in
      switch parent.name {
      case "sheetData":
        line = item["r"].flatMap { Int32($0) } ?? line &+ 1
        return try add(row: item, at: line, to: &sheet)
      case "cols": return sheet.hiding.add(columns: item, limit: Self.columnLimit)
      case "autoFilter":
        return sheet.hiding.add(filter: item, over: parent["ref"].flatMap(Worksheet.Area.init))
      default: break
      }
      guard let area = item["ref"].flatMap(Worksheet.Area.init) else { return }
      if parent.name == "mergeCells" {
        sheet.mergedAreas.append(area)
      } else if let target = targets[item["id"]] {
        sheet.links.append((area, target + (item["location"].map { "#" + $0 } ?? "")))
      }
      guard sheet.mergedAreas.count + sheet.links.count <= Self.itemLimit else {
        throw .over(Self.itemLimit, "merged areas and links")
      }
    }
    for table in tables.prefix(Self.sheetLimit) {
      let filter = try archive.xml(ZipArchive.entry(table, from: part), limit: Self.partLimit)
        .first("autoFilter")
      for column in filter?.elements ?? [] {
        sheet.hiding.add(filter: column, over: filter?["ref"].flatMap(Worksheet.Area.init))
      }
    }
    return sheet
  }

  /// Empty cells need not be stored, so each stored one says where it is, as `C7` does.
  private mutating func add(row: XMLElement, at line: Int32, to sheet: inout Worksheet)
    throws(ZipArchive.Failure)
  {
    var cells: [Node] = []
    var column = 0
    for cell in row.elements {
      column = max(column + 1, Worksheet.columnNumber(in: cell["r"] ?? ""))
      guard !cell.children.isEmpty else { continue }
      var text = value(of: cell)
      let formula = cell.first("f")
      if let target = formula.flatMap({ Self.linkTarget(in: $0.text) }) {
        sheet.links.append((Worksheet.Area(line: line, column: column - 1), target))
        if text.isEmpty { text = target }
      }
      let hasFailed =
        text.isEmpty && (cell["t"] == "e" || (formula != nil && cell["t"] != "str"))
      guard !text.isEmpty || hasFailed else { continue }
      guard column <= Self.columnLimit else { throw .over(Self.columnLimit, "columns") }
      cells.pad(to: column, line: line)
      cells[column - 1].content = hasFailed ? .null : .text(text)
      textSize += text.utf8.count
    }
    guard !cells.isEmpty else { return }
    cellCount += cells.count + 1
    guard cellCount <= Self.cellLimit else { throw .over(Self.cellLimit, "cells") }
    guard textSize <= Self.textLimit else { throw .over(Self.textLimit >> 20, "MB of text") }
    sheet.rows.append(cells)
    sheet.hiding.add(row: row, at: line)
  }
}
