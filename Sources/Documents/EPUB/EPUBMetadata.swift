import Bytes
import Formats

/// The metadata of a package document, in the forms of EPUB 3, EPUB 2 and the OEB before them.
struct EPUBMetadata {
  private let root: XMLElement
  private let metas: [XMLElement]
  /// By the id of the element that they refine, and then by property.
  private var refinements: [String: [String: [String]]] = [:]

  init(_ package: XMLElement) {
    root = package.first("metadata") ?? package
    metas = root.all("meta")
    for meta in metas {
      guard let id = meta["refines"]?.trimmingPrefix("#"), let property = meta["property"] else {
        continue
      }
      refinements[String(id), default: [:]][property, default: []].append(meta.text.trimmed)
    }
  }

  var facts: DocumentFacts {
    var facts = DocumentFacts()
    let titles = elements("title")
    let titled = { (type: String?) in titles.first { details("title-type", of: $0).first == type } }
    let main = titled("main") ?? titled(nil) ?? titles.first
    facts.add("title", main?.text)
    facts.add("subtitle", titled("subtitle")?.text)
    facts.add(
      "sort_title", named("calibre:title_sort") ?? main.flatMap { details("file-as", of: $0).first }
    )
    let creators = elements("creator")
    let writers = creators.filter(isWriter)
    let authors = writers.isEmpty ? creators : writers
    facts.add("authors", authors.map(\.text))
    facts.add("author_sort", authors.compactMap { details("file-as", of: $0).first })
    for (field, name) in [
      ("language", "language"), ("description", "description"), ("publisher", "publisher"),
      ("tags", "subject"),
    ] {
      facts.add(field, elements(name).map(\.text))
    }
    facts.add("year", elements("date").filter(Self.isOfPublication).map(\.text))
    facts.add("isbn", elements("identifier").filter(Self.mayBeISBN).map(\.text))
    let series = metas.first {
      $0["property"] == "belongs-to-collection" && $0["refines"] == nil
        && details("collection-type", of: $0).allSatisfy { $0.lowercased() == "series" }
    }
    facts.add("series", named("calibre:series") ?? series?.text)
    facts.add(
      "series_index",
      named("calibre:series_index") ?? series.flatMap { details("group-position", of: $0).first })
    facts.add("rating", named("calibre:rating").map { "\($0)/10" })
    facts.add("added", named("calibre:timestamp"))
    return facts
  }

  func named(_ name: String) -> String? {
    metas.first { $0["name"]?.lowercased() == name }?["content"]
  }

  /// The Dublin Core elements that hold text. OEB gave their names a capital.
  private func elements(_ name: String) -> [XMLElement] {
    (root.all(name) + root.all(name.prefix(1).uppercased() + name.dropFirst())).filter {
      !$0.text.trimmed.isEmpty
    }
  }

  /// What EPUB 2 gives as an attribute, and EPUB 3 in elements of their own.
  private func details(_ property: String, of element: XMLElement) -> [String] {
    let refined = element["id"].flatMap { refinements[$0]?[property] } ?? []
    return ([element[property]?.trimmed ?? ""] + refined).filter { !$0.isEmpty }
  }

  private func isWriter(_ creator: XMLElement) -> Bool {
    let roles = details("role", of: creator)
    return roles.isEmpty || roles.contains { ["aut", "author", "cre"].contains($0.lowercased()) }
  }

  /// Other dates tell when the file was made or changed.
  private static func isOfPublication(_ date: XMLElement) -> Bool {
    guard let event = date["event"]?.lowercased().nonEmpty else { return true }
    return ["publi", "original", "issue", "print", "copyright", "first"].contains(
      where: event.hasPrefix)
  }

  /// A short number of another scheme could pass for an ISBN that has lost its zeros.
  private static func mayBeISBN(_ identifier: XMLElement) -> Bool {
    guard let scheme = identifier["scheme"] else { return identifier.text.trimmed.utf8.count >= 10 }
    return scheme.lowercased().contains("isbn")
  }
}
