import Bytes

/// Rules for the URLs that users give.
///
/// These work on the text as it was written. `ParsedURL` would respell a link, and cannot take the
/// password out of a URL that is malformed.
package enum WebAddress {
  /// The scheme in lower case, or nil for a relative reference. A drive letter is no scheme.
  package static func scheme(of text: String) -> String? {
    let bytes = text.utf8
    if bytes.starts(with: "https:".utf8) { return "https" }
    let name = bytes.prefix { $0.isASCIIAlphanumeric || $0 == 0x2B || $0 == 0x2D || $0 == 0x2E }
    guard name.count > 1, bytes[name.endIndex...].first == UInt8(ascii: ":"),
      name.first?.isASCIILetter == true
    else { return nil }
    return lowercased(name)
  }

  package static func isHTTP(_ text: String) -> Bool {
    let scheme = scheme(of: text)
    return scheme == "https" || scheme == "http"
  }

  /// The URL as a link may hold it, encoded exactly once; nil unless it is absolute and safe.
  package static func link(_ text: String) -> String? {
    switch scheme(of: text) {
    case "https", "http", "ftp": authority(in: text)?.isEmpty == false ? encoded(text) : nil
    case "mailto": encoded(text)
    default: nil
    }
  }

  /// Resolves a relative reference. Any other, or one that is malformed, is returned as it is.
  package static func resolve(_ reference: String, against base: String) -> String {
    guard scheme(of: reference) == nil else { return reference }
    // libcurl would take a drive letter for a scheme.
    let hasDrive = reference.utf8.dropFirst().first == UInt8(ascii: ":")
    return ParsedURL(hasDrive ? "./" + reference : reference, relativeTo: base)?.text ?? reference
  }

  /// The host in lower case, with any port.
  package static func host(of url: String) -> String? {
    authority(in: url).map { authority in
      lowercased(authority.lastIndex(of: at).map { authority[$0...].dropFirst() } ?? authority)
    }
  }

  /// The still encoded path, without the query and the fragment.
  package static func path(of url: String) -> String {
    let rest = url.utf8[(authority(in: url)?.endIndex ?? url.startIndex)...]
    return String(utf8: rest.prefix { $0 != UInt8(ascii: "?") && $0 != UInt8(ascii: "#") })
  }

  /// Without a user name and password, as pages must show it.
  package static func withoutCredentials(_ url: String) -> String {
    guard url.contains(byte: at), let authority = authority(in: url),
      let end = authority.lastIndex(of: at)
    else { return url }
    return String(utf8: url.utf8[..<authority.startIndex])
      + String(utf8: url.utf8[end...].dropFirst())
  }

  /// Without credentials or a query, which may hold a token, as messages must show it.
  package static func redacted(_ url: String) -> String {
    String(utf8: withoutCredentials(url).utf8.prefix { $0 != UInt8(ascii: "?") })
  }

  private static let at = UInt8(ascii: "@")

  private static func authority(in url: String) -> Substring.UTF8View? {
    let rest = url.utf8.drop { $0 != UInt8(ascii: ":") }
    guard rest.starts(with: "://".utf8) else { return nil }
    return rest.dropFirst(3).prefix { $0 != 0x2F && $0 != 0x3F && $0 != 0x23 }
  }

  private static func lowercased(_ bytes: Substring.UTF8View) -> String {
    bytes.allSatisfy { $0 == $0.asciiLowercased }
      ? String(utf8: bytes) : String(utf8: bytes.map(\.asciiLowercased))
  }

  private static func encoded(_ url: String) -> String {
    if url.utf8.allSatisfy(isAlwaysPlain) { return url }
    let bytes = Array(url.utf8)
    var result: [UInt8] = []
    var (slashes, isInFragment) = (0, false)
    for (index, byte) in bytes.enumerated() {
      let isPlain =
        switch Unicode.Scalar(byte) {
        case "%": bytes[(index + 1)...].prefix(2).count { $0.hexValue != nil } == 2
        // Brackets belong only around an IPv6 host, and `#` only before the fragment.
        case "[", "]": slashes == 2
        case "#": !isInFragment
        default: isAlwaysPlain(byte)
        }
      if isPlain { result.append(byte) } else { result.append(percentEncoded: byte) }
      if byte == UInt8(ascii: "/") { slashes += 1 }
      if byte == UInt8(ascii: "#") { isInFragment = true }
    }
    return String(utf8: result)
  }

  private static func isAlwaysPlain(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case "%", "[", "]", "#", "\"", "<", ">", "\\", "^", "`", "{", "|", "}": false
    default: (0x21...0x7E).contains(byte)
    }
  }
}
