import Bytes
import Formats
import Images
import Platform

extension EPUB {
  func cover() throws(DocumentError) -> [UInt8]? {
    try coverEntry().map { entry throws(DocumentError) in try archive.part(entry, limit: 64 << 20) }
  }

  /// The entry of the front cover: what is marked as such in EPUB 3's way, in EPUB 2's or in the
  /// guide, else an image that is named so, else the image that fills the first page.
  private func coverEntry() -> String? {
    let items = document.all("item")
    let mark = EPUBMetadata(document).named("cover")?.trimmed
    let marked =
      items.filter { $0["properties"]?.split(separator: " ").contains("cover-image") == true }
      + items.filter { mark != nil && $0["id"] == mark }
    let guided = document.all("reference").filter {
      Self.guideTypes.contains($0["type"]?.lowercased() ?? "")
    }
    let named = items.filter { Self.isImage($0) && Self.isNamedAsFrontCover($0) }
    let (exact, similar) = (
      named.filter(Self.isNamedOnlyCover), named.filter { !Self.isNamedOnlyCover($0) }
    )
    let references: [String?] =
      marked.map { $0["href"] } + [mark] + (guided + exact + similar).map { $0["href"] }
    let images = Set(items.filter(Self.isImage).compactMap { $0["href"] })
    for reference in references.compactMap(\.self).prefix(Self.coverCandidateLimit) {
      guard let name = entry(reference) else { continue }
      if images.contains(reference) || Self.hasImageExtension(name) { return name }
      if let image = image(onPage: name, textLimit: .max) { return image }
    }
    let firstID = document.all("itemref").first?["idref"]
    guard let first = items.first(where: { $0["id"] == firstID })?["href"], firstID != nil,
      let page = entry(first)
    else { return nil }
    // An ornament above the first chapter is no cover.
    return Self.hasImageExtension(page) ? page : image(onPage: page, textLimit: 200)
  }

  /// The first image of an XHTML or SVG page that has at most `textLimit` letters.
  private func image(onPage name: String, textLimit: Int) -> String? {
    guard let page = xml(name),
      (page.first("body")?.text ?? "").count(where: \.isLetter) <= textLimit
    else { return nil }
    let sources = page.all("img").map { $0["src"] } + page.all("image").map { $0["href"] }
    for case let source? in sources where Self.hasImageExtension(source) {
      if let image = archive.existingEntry(source, from: name) { return image }
    }
    return nil
  }

  private static let coverCandidateLimit = 20
  private static let guideTypes = ["cover", "other.ms-coverimage-standard", "other.ms-coverimage"]

  private static func isImage(_ item: XMLElement) -> Bool {
    (item["media-type"]?.hasPrefix("image/") == true && item["media-type"] != "image/svg+xml")
      || hasImageExtension(item["href"] ?? "")
  }

  private static func hasImageExtension(_ name: String) -> Bool {
    Cover.endings.contains(Path("/" + name).fileExtension)
  }

  private static func isNamedAsFrontCover(_ item: XMLElement) -> Bool {
    let names = "\(item["id"] ?? "") \(item["href"] ?? "")".lowercased()
      .replacing("paperback", with: "").replacing("hardback", with: "")
    let otherwise = ["back", "rear", "inside", "bcover", "discover", "recover", "uncover"]
    return names.contains("cover") && !otherwise.contains(where: names.contains)
  }

  private static func isNamedOnlyCover(_ item: XMLElement) -> Bool {
    let stem = Path("/" + (item["href"] ?? "")).stem.lowercased()
    return stem == "cover" || stem.contains("front")
  }
}
