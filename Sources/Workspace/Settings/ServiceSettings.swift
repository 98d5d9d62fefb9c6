import Bytes
import Diagnostics
import Formats

/// The `services` setting: where `enrich` and `add` ask. No address ends in a slash.
package struct ServiceSettings: Sendable {
  package var openLibrary = "https://openlibrary.org"
  package var openLibraryCovers = "https://covers.openlibrary.org"
  package var doi = "https://doi.org"
  package var wayback = "https://web.archive.org"
  /// An e-mail address for the `User-Agent`, which earns a higher rate at Open Library.
  package var contact: String?
}

extension SettingsReader {
  /// Any slip is an error, since the default in its place would send titles somewhere else.
  func services(in node: Node) throws(Diagnostic) -> ServiceSettings {
    var services = ServiceSettings()
    for member in try members(of: node, example: "open_library: https://openlibrary.org") {
      let text = member.value.text?.trimmed ?? ""
      func address() throws(Diagnostic) -> String {
        guard let url = BaseURL(text)?.string, WebAddress.withoutCredentials(text) == text else {
          throw wrong(
            member.value, "\(member.key) must be an http or https URL, with no password or query")
        }
        return String(url.dropLast())
      }
      switch member.key {
      case "open_library": services.openLibrary = try address()
      case "open_library_covers": services.openLibraryCovers = try address()
      case "doi": services.doi = try address()
      case "wayback": services.wayback = try address()
      case "contact":
        guard text.contains("@"), text.utf8.allSatisfy({ $0 > 0x20 && $0 < 0x7F }) else {
          throw wrong(member.value, "contact must be an e-mail address in ASCII")
        }
        services.contact = text
      default:
        let names = ["open_library", "open_library_covers", "doi", "wayback", "contact"]
        throw wrong(
          member.value, "there is no service \(member.key.quoted)",
          remedy: Spelling.suggestion(for: member.key, among: names)
            ?? "use one of \(names.joined(separator: ", "))")
      }
    }
    return services
  }
}
