import Bytes
import Caching
import Diagnostics
import Output

/// The list, kept at a destination, of the files that were sent there and so may be replaced or
/// deleted. The host can serve it, so it says nothing that the files themselves do not.
struct DeployRecord: Equatable {
  static let name = ".hbsite-deploy"
  /// An output that was uploaded by hand has brought its own list.
  static let names = [name, OutputManifest.name]
  /// In place of a digest, for a file that may be half sent.
  static let unknown = "-"

  private static let header = "hbsite deploy record, version "
  private static let version = 1

  /// By path.
  var digests: [String: String] = [:]
  /// Whether nothing is left of a public site.
  var isPrivate = false

  var bytes: [UInt8] {
    var bytes = Array("\(Self.header)\(Self.version)\n\(isPrivate ? "private" : "public")\n".utf8)
    for path in digests.keys.sorted() { bytes.append("\(digests[path] ?? Self.unknown) \(path)\n") }
    bytes.append("end\n")
    return bytes
  }
}

extension DeployRecord {
  init(of site: BuiltSite) {
    self.init(
      digests: site.files.mapValues { $0.digest.hex(digits: 16) }, isPrivate: site.isPrivate)
  }

  /// - Parameter name: One of `names`.
  init(named name: String, at destination: any Destination, location: SourceLocation)
    throws(Diagnostic)
  {
    let lines = try destination.read(name).completeLines
    let isOwn = name == Self.name
    let opening = isOwn ? Self.header + String(Self.version) : OutputManifest.opening
    guard lines.first == opening, !isOwn || lines.last == "end" else {
      let isLater = lines.first != opening && lines.first?.hasPrefix(opening.dropLast()) == true
      throw .error(
        "the record \(name) at \(destination.name) is "
          + (isLater ? "from a later release of hbsite" : "damaged"),
        at: location,
        remedy: isLater ? "upgrade hbsite" : "delete it and the old site there, then deploy again")
    }
    self.init(isPrivate: isOwn && lines[1] == "private")
    for line in isOwn ? lines.dropFirst(2).dropLast() : lines.dropFirst() {
      let digest = isOwn ? String(utf8: line.utf8.prefix { $0 != 0x20 }) : Self.unknown
      let path = isOwn ? String(utf8: line.utf8.dropFirst(digest.utf8.count + 1)) : line
      if OutputManifest.isPlausible(path) || path == OutputManifest.name { digests[path] = digest }
    }
    if !isOwn { digests[name] = Self.unknown }
  }
}
