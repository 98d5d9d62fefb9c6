import Bytes
import Diagnostics
import Formats
import Importers
import Platform

extension SettingsReader {
  /// Each entry is an address, or `{path: ADDRESS}` with that source's options.
  func readCatalogs(in node: Node, into settings: inout Settings) throws(Diagnostic) {
    for entry in node.items ?? [node] {
      var options = SourceOptions()
      for member in entry.members ?? [] {
        switch member.key {
        case "path": continue
        case "format" where member.value.text?.lowercased() == "markdown": options.isMarkdown = true
        case "format":
          throw wrong(
            member.value, "format can only be markdown",
            remedy: "remove it, since any other source is recognised by its content")
        case "notes":
          guard let flag = member.value.flag else {
            throw wrong(member.value, "notes must be true or false")
          }
          options.publishesNotes = flag
        default:
          throw .error(
            "a catalog has no option \(member.key.quoted)",
            at: member.keyPosition.location(in: file.description),
            remedy: "use path, format or notes, and put a path that holds \": \" in quotes")
        }
      }
      guard let text = (entry["path"] ?? entry).text?.trimmed.nonEmpty else {
        throw wrong(entry, "expected a path or a URL, alone or as {path: ...}")
      }
      let address = CatalogAddress(text, relativeTo: file.parent)
      settings.catalogs.append(address)
      if entry.members != nil { settings.sourceOptions[address] = options }
    }
  }
}
