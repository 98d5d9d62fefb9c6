import Bytes
import Diagnostics

/// What `front_page` and `menu` choose among: a word such as `recent`, or `KIND:NAME`.
package enum SitePart: Hashable, Sendable {
  package enum Section: String, CaseIterable, Sendable {
    case books, tags, authors, series, favourites, recent, untagged, lists, status, pages, search
    case reading, stats
    /// The books that the visitor has begun.
    case `continue`
  }

  package enum Kind: String, CaseIterable, Sendable {
    case list, tag, author, series, status, facet, page
  }

  /// The parts that one setting takes.
  struct Choices {
    let noun: String
    let sections: [Section]
    let kinds: [Kind]

    static let shelves = Choices(
      noun: "shelf", sections: [.continue, .favourites, .recent, .lists, .tags, .untagged, .books],
      kinds: [.list, .tag, .author, .series, .status])
    static let menu = Choices(
      noun: "menu item", sections: Section.allCases.filter { $0 != .continue }, kinds: Kind.allCases
    )
  }

  /// A part, and where the settings name it.
  package typealias Choice = (part: SitePart, location: SourceLocation?)

  case section(Section)
  case named(Kind, String)

  init(_ text: String, among choices: Choices, at location: SourceLocation) throws(Diagnostic) {
    let parts = text.split(separator: ":", maxSplits: 1).map { String($0).trimmed }
    let word = parts.first?.lowercased().replacing("favorites", with: "favourites") ?? ""
    if parts.count == 2, let kind = choices.kinds.first(where: { $0.rawValue == word }) {
      // As in a query, the name may be in quotes.
      let name = parts[1].trimmingPrefix("=")
      let isQuoted = name.count > 2 && name.hasPrefix("\"") && name.hasSuffix("\"")
      self = .named(kind, String(isQuoted ? name.dropFirst().dropLast() : name))
    } else if parts.count == 1, let section = choices.sections.first(where: { $0.rawValue == word })
    {
      self = .section(section)
    } else {
      let sections = choices.sections.map(\.rawValue)
      let kinds = choices.kinds.map(\.rawValue)
      let near = parts.count == 2 ? kinds.map { "\($0):\(parts[1])" } : sections
      throw .error(
        "there is no \(choices.noun) \(text.quoted)", at: location,
        remedy: Spelling.suggestion(for: text, among: near)
          ?? "use one of \((sections + kinds.map { $0 + ":NAME" }).joined(separator: ", "))")
    }
  }
}
