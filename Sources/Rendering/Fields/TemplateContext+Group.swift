import Bytes
import Catalog
import Mustache
import Query
import Theme
import Workspace

extension TemplateContext {
  func value(of field: TemplateField, in kind: GroupKind, _ index: Int) -> Value? {
    switch field {
    case .name: .text(name(of: kind, index))
    case .label: .text(label(of: kind, index))
    case .depth: .integer(kind == .tag ? levels(ofTag: index).count : 1)
    case .url: .link(Route.link(to: kind, slug: reader.slug(of: kind, index)))
    case .count: .integer(reader.size(of: kind, index))
    case .countLabel: .text(reader.strings.bookCount(reader.size(of: kind, index)))
    case .numeral: .text(labels.number(Double(reader.size(of: kind, index))))
    case .wikipediaURL: .text(wikipediaURL(for: reader.name(of: kind, index)))
    case .searchURL: .link(searchLink(to: kind, index))
    default: nil
    }
  }

  /// Those of the owner's facets for which a book has a value.
  func facets(ofBook index: Int) -> Value {
    let values = reader.groups(.facet, ofBook: index)
    guard !values.isEmpty else { return .absent }
    return .list(
      reader.settings.facets.compactMap { facet in
        let own = values.filter { facet.holds(slug: reader.slug(of: .facet, $0)) }
        return own.isEmpty ? nil : Value(facet, groups: own)
      })
  }

  private func name(of kind: GroupKind, _ index: Int) -> String {
    let name = reader.name(of: kind, index)
    return kind == .status ? labels.status(name) : name
  }

  /// As an index shows it: an author by surname, and a tag without its ancestors.
  private func label(of kind: GroupKind, _ index: Int) -> String {
    if kind == .tag, let last = levels(ofTag: index).last { return last }
    return reader.invertedName(of: kind, index) ?? name(of: kind, index)
  }

  private func levels(ofTag index: Int) -> [String] {
    reader.tagRules.levels(of: reader.name(of: .tag, index))
  }

  /// The group's books on the search page, where they can be sorted and filtered.
  private func searchLink(to kind: GroupKind, _ index: Int) -> String {
    let field =
      kind.partKind?.rawValue
      ?? Query.field(ofFacet: String(reader.slug(of: kind, index).prefix { $0 != "/" }))
    let query = Query.text(field: field, name: reader.name(of: kind, index))
    return String(joining: "search.html?q=", query.percentEncoded)
  }

  /// A search, which goes straight to the article if one has that name.
  private func wikipediaURL(for name: String) -> String {
    let language = String(utf8: reader.settings.language.utf8.prefix { $0 != UInt8(ascii: "-") })
    return "https://" + language + ".wikipedia.org/w/index.php?search=" + name.percentEncoded
  }
}

extension Value {
  init(_ facet: Facet, groups: [Int]) {
    self = .fields([
      .name: .text(facet.title), .url: Value(Route.List.all(facet).first),
      .groups: .groups(.facet, groups),
    ])
  }

  static func groups(_ kind: GroupKind, _ indices: some Sequence<Int>) -> Value {
    .list(indices.map { group(kind, $0) })
  }
}
