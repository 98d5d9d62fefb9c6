import Bytes
import Caching
import Formats
import Platform

/// Shops, reading programs and systems put files of their own into an EPUB: a receipt, a licence,
/// bookmarks, highlights. No list of them is ever whole, so what is no part of the book goes.
extension EPUB {
  /// How their names begin. These go even if the manifest lists them.
  private static let privateNames = [
    "itunesmetadata", "itunesartwork", "calibre_bookmarks", ".ds_store", "__macosx", "._",
    "thumbs.db", "desktop.ini",
  ]
  /// The files that the standard reserves, less the licence, and the publisher's display options.
  private static let containerFiles = Set(
    """
    container.xml encryption.xml manifest.xml metadata.xml signatures.xml
    com.apple.ibooks.display-options.xml com.kobobooks.display-options.xml
    """.words)
  /// With `ResourceType`'s, the kinds of file that a careless book uses without listing them.
  private static let usedEndings = Set("opf ncx xhtml html htm js smil pls xpgt".words)

  func writeCopy(to destination: Path) throws -> Bool {
    let listed = listedEntries
    var (removed, emptied) = (Set<Int>(), Set<Int>())
    for (index, name) in archive.names.map({ $0.lowercased() }).enumerated() {
      let parts = name.split(separator: "/").map(String.init)
      let isPrivate = parts.contains { Self.privateNames.contains(where: $0.hasPrefix) }
      if listed.contains(name) {
        // The book would not be valid without it.
        if isPrivate { emptied.insert(index) }
      } else if isPrivate || !(name.hasSuffix("/") || Self.isOfTheBook(unlisted: parts)) {
        removed.insert(index)
      }
    }
    guard !removed.isEmpty || !emptied.isEmpty else { return false }
    try file.path.copy(to: destination)
    try ZipWriter.remove(removed, emptying: emptied, from: destination)
    return true
  }

  /// Names are never compressed, so they show even in an archive that is cut short.
  static func isSafeUnread(_ file: StoredFile) -> Bool {
    let marks = "iTunes ookmark nnotation ighlight rights.xml sinf.xml .lcpl .DS_Store __MACOSX"
    return (try? EPUB(file)) == nil && (try? file.path.holds(anyOf: marks.words)) == false
  }

  /// What the package documents name, with themselves, in lower case.
  private var listedEntries: Set<String> {
    let others = archive.names.filter { $0.lowercasedExtension == "opf" && $0 != path }.prefix(8)
    let packages = [(path, document)] + others.compactMap { name in xml(name).map { (name, $0) } }
    let entries = packages.flatMap { name, package in
      (package.all("item") + package.all("link")).compactMap {
        archive.existingEntry($0["href"] ?? "", from: name)
      }
    }
    return Set((entries + [path, "mimetype"]).map { $0.lowercased() })
  }

  private static func isOfTheBook(unlisted parts: [String]) -> Bool {
    guard let name = parts.last, !parts.contains(where: { $0.hasPrefix(".") && $0 != "." }) else {
      return false
    }
    // A careless book is zipped with its folder around it.
    if name == "mimetype" { return true }
    if parts.contains("meta-inf") { return containerFiles.contains(name) }
    if ["licen", "copying", "copyright", "readme"].contains(where: name.hasPrefix),
      ["txt", "md", nil].contains(name.lowercasedExtension)
    {
      return true
    }
    let isReaders = parts.contains { part in
      part.hasSuffix(".sdr")
        || ["annotation", "bookmark", "highlights"].contains { part.contains($0) }
    }
    return !isReaders
      && (ResourceType(entry: name, mediaType: nil) != nil
        || usedEndings.contains(name.lowercasedExtension ?? ""))
  }
}
