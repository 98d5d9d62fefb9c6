import Bytes
import Catalog
import Diagnostics
import Formats
import Platform
import Query

extension SettingsReader {
  func facets(in node: Node) throws(Diagnostic) -> [Facet] {
    try texts(in: node).map { Facet(name: $0.singleLine) }.distinct(by: \.slug).elements
  }

  func parts(in node: Node, among choices: SitePart.Choices) throws(Diagnostic) -> [SitePart.Choice]
  {
    var parts: [SitePart.Choice] = []
    for item in node.items ?? [node] {
      // With a space after its colon, YAML reads `list: course` as a key and a value.
      let pair = item.members.flatMap { $0.count == 1 ? $0.first : nil }
      guard
        let text = item.text
          ?? pair.flatMap({ pair in pair.value.text.map { "\(pair.key):\($0)" } })
      else { throw wrong(item, "expected a \(choices.noun), such as recent or \"tag:git\"") }
      let location = item.position.location(in: file.description)
      let names = node.items == nil ? text.split(separator: ",").map(String.init) : [text]
      for name in names {
        parts.append((try SitePart(name, among: choices, at: location), location))
      }
    }
    return parts.distinct(by: \.part).elements
  }
}

extension Settings {
  /// - Parameter key: What the file calls the query.
  func query(from node: Node, named key: String, in file: Path) throws(Diagnostic) -> Query {
    let location = node.position.location(in: file.description)
    guard node.flag == nil || node.text?.first?.isNumber == true,
      let text = node.text?.trimmed.nonEmpty
    else {
      throw .error(
        "\(key) must be a query", at: location,
        remedy:
          "write one line such as \"\(key): tag:fiction -tag:draft\", with no space after tag:")
    }
    return try Query(text, facets: facets, tagRules: tagRules, site: site, at: location)
  }
}
