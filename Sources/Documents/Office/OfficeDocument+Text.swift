import Bytes
import Formats

extension OfficeDocument {
  /// The text that a reader of the document sees.
  func blocks() throws(DocumentError) -> [TextBlock] {
    switch kind {
    case .odt: return OfficeText(try tree("content.xml"), kind: kind).blocks
    case .pptx: return try slides()
    case .docx:
      let levels = try headingLevels()
      let main = archive.names.filter(Self.isWordText).prefix(1)
      var blocks: [TextBlock] = []
      for name in main + ["word/footnotes.xml", "word/endnotes.xml"].filter(archive.contains) {
        blocks += OfficeText(try tree(name), kind: kind, headingLevels: levels).blocks
      }
      return blocks
    }
  }

  private func tree(_ name: String) throws(DocumentError) -> MarkupTree {
    let xml = try archive.part(name, limit: Self.partLimit)
    do { return try MarkupTree(parsing: kind.cutter(forPart: name)?.cut(xml) ?? xml) } catch {
      throw DocumentError(ZipArchive.Failure(part: name, error))
    }
  }

  /// By the id of each of Word's styles for headings. An id is in the writer's language, but the
  /// name is not.
  private func headingLevels() throws(DocumentError) -> [String: Int] {
    var levels = Dictionary(uniqueKeysWithValues: (1...6).map { ("Heading\($0)", $0) })
    guard archive.contains("word/styles.xml") else { return levels }
    let styles = try tree("word/styles.xml")
    for style in styles.nodes.indices where styles.name(of: style) == "style" {
      let name = styles.setting("name", of: style)?.lowercased() ?? ""
      let level = name == "title" ? 1 : name.hasPrefix("heading ") ? Int(name.dropFirst(8)) : nil
      if let id = styles.value(ofAny: "styleid", of: style) { levels[id] = level }
    }
    return levels
  }

  /// In the order that they are shown, without hidden slides or the speaker's notes.
  private func slides() throws(DocumentError) -> [TextBlock] {
    let main = "ppt/presentation.xml"
    let (presentation, targets) = (try tree(main), relationships(of: main))
    let parts = Dictionary(targets.map { ($0.id, $0.part) }) { first, _ in first }
    let names = presentation.nodes.indices.filter { presentation.name(of: $0) == "sldid" }
      .compactMap { presentation.value("id", prefix: "r", of: $0).flatMap { parts[$0] } }
    try ConversionLimits.check(fileCount: names.count)
    var blocks: [TextBlock] = []
    for name in names.distinct(by: \.self).elements {
      let slide = try tree(name)
      guard let root = slide.first("sld"), !["0", "false"].contains(slide.value("show", of: root))
      else { continue }
      blocks += [.pageBreak] + OfficeText(slide, kind: kind).blocks
      for diagram in relationships(of: name) where diagram.type.hasSuffix("/diagramData") {
        blocks += OfficeText(try tree(diagram.part), kind: kind).blocks
      }
    }
    return blocks
  }

  func relationships(of name: String) -> [(id: String, type: String, part: String)] {
    let own = name.split(separator: "/").last ?? ""
    let list = try? archive.xml(
      ZipArchive.entry("_rels/\(own).rels", from: name), limit: Self.partLimit)
    return (list?.elements ?? []).compactMap { item in
      archive.existingEntry(item["Target"] ?? "", from: name).map {
        (item["Id"] ?? "", item["Type"] ?? "", $0)
      }
    }
  }
}
