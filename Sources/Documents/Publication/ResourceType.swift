import Bytes

/// A type of file that a book may load. A host tells it by the extension, which is never the book's.
struct ResourceType: Sendable {
  enum Kind: Sendable { case image, svg, font, media, styleSheet }

  let kind: Kind
  let fileExtension: String

  /// Each type with the other extensions and the media subtypes that stand for it.
  private static let allowed: [(Kind, String)] = [
    (.image, "jpg jpeg jpe"), (.image, "png apng"), (.image, "gif"), (.image, "webp"),
    (.image, "avif"), (.image, "bmp"), (.svg, "svg svg+xml"), (.styleSheet, "css"),
    (.font, "otf opentype vnd.ms-opentype font-sfnt"), (.font, "ttf truetype x-font-ttf"),
    (.font, "woff font-woff"), (.font, "woff2"), (.media, "mp3 mpeg"), (.media, "mp4 m4v"),
    (.media, "m4a aac"), (.media, "ogg oga ogv opus"), (.media, "webm"), (.media, "wav"),
    (.media, "flac"), (.media, "vtt"),
  ]

  private static let byName = allowed.reduce(into: [String: ResourceType]()) { types, allowed in
    let names = allowed.1.words
    for name in names { types[name] = ResourceType(kind: allowed.0, fileExtension: names[0]) }
  }
}

extension ResourceType {
  /// Nil for any type that is not allowed.
  init?(entry: String, mediaType: String?) {
    let names = [entry.lowercasedExtension, mediaType?.split(separator: "/").last.map(String.init)]
    guard let type = names.lazy.compactMap({ $0.flatMap { Self.byName[$0] } }).first else {
      return nil
    }
    self = type
  }
}
