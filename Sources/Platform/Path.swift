import Bytes

/// An absolute file path with no `.` or `..` parts. Making one never touches the disk.
package struct Path: Hashable, Comparable, Sendable, CustomStringConvertible {
  package let string: String

  /// Resolves `text` against `base`, unless it is absolute already.
  package init(_ text: String, relativeTo base: Path = .workingFolder) {
    let whole = text.utf8.first == slash ? text : base.string + "/" + text
    var parts: [Substring.UTF8View] = []
    for part in whole.utf8.split(separator: slash) where !part.elementsEqual(".".utf8) {
      if part.elementsEqual("..".utf8) { _ = parts.popLast() } else { parts.append(part) }
    }
    string = "/" + String(utf8: Array(parts.joined(separator: [slash])))
  }

  init(normalized: String) {
    string = normalized
  }

  package static var workingFolder: Path {
    guard let name = getcwd(nil, 0) else { return Path(normalized: "/") }
    defer { free(name) }
    return Path(normalized: String(cString: name))
  }

  /// Appends a relative path that is known to hold no `.` or `..` parts.
  package static func / (folder: Path, name: String) -> Path {
    Path(normalized: folder.string == "/" ? "/" + name : String(joining: folder.string, "/", name))
  }

  package var parent: Path {
    let end = string.utf8.lastIndex(of: slash) ?? string.startIndex
    return Path(normalized: String(utf8: string.utf8[..<end]).nonEmpty ?? "/")
  }

  /// The last part.
  package var name: String {
    String(utf8: string.utf8.suffix(string.utf8.reversed().prefix { $0 != slash }.count))
  }

  /// The name without its extension.
  package var stem: String {
    let name = name.utf8
    return String(utf8: name[..<(name.dropFirst().lastIndex(of: dot) ?? name.endIndex)])
  }

  /// In lower case and without the dot; empty when there is none.
  package var fileExtension: String {
    String(utf8: name.utf8.dropFirst(stem.utf8.count + 1)).lowercased()
  }

  /// The rest of this path below `folder`: empty for the folder itself, nil when outside it.
  package func relative(to folder: Path) -> String? {
    if self == folder { return "" }
    let prefix = (folder / "").string.utf8
    return string.utf8.starts(with: prefix)
      ? String(utf8: string.utf8.dropFirst(prefix.count)) : nil
  }

  /// The relative path that leads here from `folder`.
  package func route(from folder: Path) -> String {
    relative(to: folder) ?? "../" + route(from: folder.parent)
  }

  /// Whether this is `folder` or lies below it, judged by the names alone.
  package func isInside(_ folder: Path) -> Bool { relative(to: folder) != nil }

  /// As messages show it: relative to the working folder when inside it.
  package var description: String {
    relative(to: .workingFolder).map { $0.nonEmpty ?? "." } ?? string
  }

  // Bytes decide, because a disk may hold two names that `String` calls equal.
  package static func == (left: Path, right: Path) -> Bool {
    left.string.hasSameBytes(as: right.string)
  }

  package static func < (left: Path, right: Path) -> Bool {
    left.string.utf8.lexicographicallyPrecedes(right.string.utf8)
  }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(bytesOf: string)
  }
}

private let slash = UInt8(ascii: "/")
private let dot = UInt8(ascii: ".")
