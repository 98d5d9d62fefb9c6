import Bytes
import Formats

/// The parts of a destination's address that may let someone in, and so are never shown.
package struct Credentials {
  /// The longest first.
  private let secrets: [String]

  package init(in address: String) {
    let values = Self.rcloneValues(in: address)
    let found = values + ([address] + values).flatMap(Self.secrets(inURL:))
    secrets = Set(found + found.flatMap { [$0.percentDecoded, $0.percentEncoded] })
      .filter { !$0.isEmpty }.sorted { ($0.utf8.count, $0) > ($1.utf8.count, $1) }
  }

  package func hidden(in text: String) -> String {
    secrets.reduce(text) { $0.replacing($1, with: "***") }
  }

  /// A password is seldom escaped as it should be, and a tool may then print any piece of it.
  private static func secrets(inURL url: String) -> [String] {
    let start = url.firstRange(of: "://")?.upperBound
    let rest = url[(start ?? url.startIndex)...]
    var secrets: [Substring] = []
    if start != nil, let mark = rest.firstIndex(of: "?") {
      secrets.append(rest[mark...].dropFirst())
    }
    let authority = rest.prefix { $0 != "/" }
    if let end = rest.lastIndex(of: "@"),
      authority.contains("@") || (start != nil && authority.contains(":"))
    {
      // Over HTTP, the user's name may be a token.
      let isHTTP = WebAddress.isHTTP(url)
      let secret = isHTTP ? rest[..<end] : rest[..<end].drop { $0 != ":" }.dropFirst()
      secrets += [secret] + secret.split { ":/@?#".contains($0) }.filter { $0.count > 3 }
    }
    return secrets.map(String.init)
  }

  /// The values in a connection string, such as `:sftp,host=example.org,pass='x:y':books`.
  private static func rcloneValues(in address: String) -> [String] {
    let harmless = ["host", "port", "user", "vendor", "provider", "region"]
    var parameters = [""]
    var quote: Character?
    for character in address.dropFirst() {
      if character == quote || (quote == nil && "'\"".contains(character)) {
        quote = quote == nil ? character : nil
      } else if quote == nil, character == "," {
        parameters.append("")
      } else if quote == nil, character == ":" {
        break
      } else {
        parameters[parameters.count - 1].append(character)
      }
    }
    return parameters.dropFirst().compactMap { parameter in
      let key = String(parameter.prefix { $0 != "=" })
      return harmless.contains(key) ? nil : String(parameter.dropFirst(key.count + 1))
    }
  }
}
