import Bytes
import Diagnostics
import Formats
import Platform
import Workspace

/// Where a CI job can get this hbsite, as `packaging/origin.sh` recorded it beside the program.
enum Origin {
  /// An archive, and the SHA-256 of the list of its files' checksums.
  case release(url: String, digest: String)
  /// The URL is nil if the source has no known public address.
  case source(url: String?)

  static func ofThisProgram() throws(Diagnostic) -> Origin {
    guard let file = Installation.dataFolder.map({ $0 / "origin.yaml" }),
      try diagnosing(file.linkStatusIfPresent()) != nil
    else { return .source(url: nil) }
    let root = try YAMLParser.parse(try file.readText(limit: 64 << 10), file: file.description)
    func value(_ key: String, _ expected: String, _ isValid: (String) -> Bool) throws(Diagnostic)
      -> String
    {
      guard let text = root[key]?.text, isValid(text) else {
        throw .error(
          "\(key) must be \(expected)",
          at: (root[key] ?? root).position.location(in: file.description),
          remedy: "install hbsite again, or remove this file")
      }
      return text
    }
    let url = "an https URL without a password or a query"
    if case .null = root.content { return .source(url: nil) }
    if root["repository"] != nil { return .source(url: try value("repository", url, isPlainURL)) }
    return .release(
      url: try value("archive", url, isPlainURL),
      digest: try value("digest", "64 hexadecimal digits", isDigest))
  }

  /// Such a URL holds no secret, and nothing that YAML, a shell or a CI's expressions would act on.
  private static func isPlainURL(_ text: String) -> Bool {
    text.hasPrefix("https://")
      && text.utf8.allSatisfy { $0.isASCIIAlphanumeric || "-._~:/%+".utf8.contains($0) }
  }

  private static func isDigest(_ text: String) -> Bool {
    text.utf8.count == 64 && text.utf8.allSatisfy("0123456789abcdef".utf8.contains)
  }
}
