import Bytes
import Formats
import Images

/// A place in a converted book.
struct Location: Hashable, Sendable {
  let chapter: Int
  let id: String?

  var url: String { Publication.page(chapter) + (id.map { "#" + $0.percentEncoded } ?? "") }
}

/// Turns the URLs in one of a book's entries into ones that hbsite made. Any other URL gives nil,
/// so nothing that a book wrote is ever loaded.
struct LinkResolver {
  private static let embeddedTypes = [
    "image/png", "image/jpeg", "image/jpg", "image/gif", "image/webp", "font/", "application/font",
    "application/x-font",
  ]

  let source: EPUBSource
  let entry: String
  /// Whether the URLs are for a file among the resources, and not for a chapter's page.
  var isForResource = false

  /// The entry that a reference leads to, unless it is encrypted.
  func target(of reference: String) -> String? {
    let reference = reference.trimmed.replacing("\\", with: "/")
    guard WebAddress.scheme(of: reference) == nil, !reference.hasPrefix("//") else { return nil }
    let path = String(reference.prefix { $0 != "?" })
    let target =
      source.entry(reference, from: entry)
      ?? (path == reference ? nil : source.entry(path, from: entry))
    return target.flatMap { source.isEncrypted($0) ? nil : $0 }
  }

  func location(_ reference: String) -> Location? {
    let isLocal = reference.trimmed.hasPrefix("#")
    return (isLocal ? entry : target(of: reference)).flatMap(source.chapter).map {
      Location(chapter: $0, id: Self.fragment(of: reference))
    }
  }

  /// Where a link leads when it is not to a chapter: to the web, or to a picture or a recording.
  func destination(_ reference: String) -> String? {
    WebAddress.link(reference.trimmed) ?? (isForResource ? nil : file(reference))
  }

  /// What an element or a style may load.
  func resource(_ reference: String) -> String? {
    let reference = reference.trimmed
    if reference.hasPrefix("#") {
      return Self.fragment(of: reference).map { "#" + $0.percentEncoded }
    }
    guard WebAddress.scheme(of: reference) == "data" else { return file(reference) }
    guard Self.embeddedTypes.contains(where: reference.dropFirst("data:".count).hasPrefix) else {
      return nil
    }
    let url = reference.utf8.filter { $0.isASCIIAlphanumeric || "+/=:;,-%".utf8.contains($0) }
    return String(utf8: ImageMetadata.removed(fromDataURLsIn: url))
  }

  private func file(_ reference: String) -> String? {
    guard let target = target(of: reference), let type = source.spine.type(of: target),
      type.kind != .styleSheet, let name = source.resources.add(target, type: type)
    else { return nil }
    let fragment = type.kind == .svg ? Self.fragment(of: reference) : nil
    return (isForResource ? "" : ResourceList.folder) + name
      + (fragment.map { "#" + $0.percentEncoded } ?? "")
  }

  private static func fragment(of reference: String) -> String? {
    String(utf8: reference.trimmed.utf8.drop { $0 != UInt8(ascii: "#") }.dropFirst()).nonEmpty?
      .percentDecoded.outsideReadersNames
  }
}

extension String {
  /// This id or class, changed if it begins as the reader's own do.
  var outsideReadersNames: String { utf8.starts(with: "hb-".utf8) ? "book-" + self : self }
}
