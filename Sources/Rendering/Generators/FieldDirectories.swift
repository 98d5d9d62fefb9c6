import Bytes
import Catalog
import Documents
import Mustache
import Query
import Text
import Theme
import Workspace

/// The ways in by publisher, language, format and rating. Each value leads to the search page, since
/// lists of their own would print every book four more times.
struct FieldDirectories: OutputGenerator {
  /// The fields with few values, which share a page.
  private enum Field: String, CaseIterable {
    case language, format, rating

    var titleKey: String { self == .format ? "search_format" : rawValue }

    func values(ofBook index: Int, in model: SiteModel) -> [String] {
      let books = model.library.books
      return switch self {
      case .language:
        books[index].record.language.map { [$0.prefix { $0 != "-" }.lowercased()] } ?? []
      case .format: model.assets.formats(ofBook: index)
      case .rating: books[index].record.rating.map { [String(Int($0))] } ?? []
      }
    }

    func label(of value: String, in model: SiteModel) -> String {
      switch self {
      case .language: Languages.name(of: value, in: model.settings.language) ?? value
      case .format: value.uppercased()
      case .rating: model.theme.strings.counting(Int(value) ?? 0, with: "star_count")
      }
    }
  }

  private static let template = TemplateName("directory")
  private static let sharedPage = Route("browse.html")
  private static let publishers = Route.List("publishers")
  /// Of one field, so that the page does not grow with the library.
  private static let mostValues = 200

  let templates = [template]

  /// For the front page: a name and an address for each field that some book has.
  static func links(in model: SiteModel) -> [Value] {
    let strings = model.theme.strings
    var links = fields(in: model).map {
      (strings[$0.titleKey], sharedPage.link + "#" + $0.rawValue)
    }
    if !model.library.publishers.groups.isEmpty {
      links.insert((strings["publisher"], publishers.first.link), at: 0)
    }
    return links.map { .fields([.name: .text($0.0), .url: .link($0.1), .groups: .list([])]) }
  }

  func outputs(of model: SiteModel) -> [OutputList] {
    let strings = model.theme.strings
    var lists: [OutputList] = []
    let fields = Self.fields(in: model)
    if !fields.isEmpty {
      lists.append(
        OutputList(count: 1) { _ in
          let sections = fields.map { Self.section(for: $0, in: model) }
          let page = PlannedOutput(
            Self.sharedPage, template: Self.template, title: strings["browse_by"],
            fields: [.sections: .list(sections), .groups: .list(sections)])
          return [page]
        })
    }
    let groups = model.library.publishers.groups
    if !groups.isEmpty {
      lists.append(
        OutputList(
          lettered: .groups, count: groups.count, at: Self.publishers, template: Self.template,
          title: strings["publishers"], in: model,
          text: { Ordering.fromFirstWord(groups[$0].sortName[...]) },
          hash: { Digest(of: groups[$0].slug).low },
          item: {
            let query = Query.text(field: "publisher", name: groups[$0].name)
            return Self.entry(groups[$0].name, query, count: groups[$0].books.count, strings)
          }))
    }
    return lists
  }

  private static func fields(in model: SiteModel) -> [Field] {
    Field.allCases.filter { field in
      model.library.books.indices.contains { !field.values(ofBook: $0, in: model).isEmpty }
    }
  }

  private static func section(for field: Field, in model: SiteModel) -> Value {
    var counts: [String: Int] = [:]
    for index in model.library.books.indices {
      for value in field.values(ofBook: index, in: model) where !value.isEmpty {
        counts[value, default: 0] += 1
      }
    }
    let ranked = counts.sorted {
      field == .rating ? $0.key > $1.key : ($1.value, $0.key) < ($0.value, $1.key)
    }
    let strings = model.theme.strings
    let entries = ranked.prefix(mostValues).map {
      entry(
        field.label(of: $0.key, in: model), "\(field.rawValue):\($0.key)", count: $0.value, strings)
    }
    return .fields([
      .letter: .text(strings[field.titleKey]), .anchor: .text(field.rawValue),
      .groups: .list(entries),
    ])
  }

  private static func entry(_ label: String, _ query: String, count: Int, _ strings: Strings)
    -> Value
  {
    .fields([
      .name: .text(label), .label: .text(label), .count: .integer(count),
      .url: .link("search.html?q=" + query.percentEncoded),
      .numeral: .text(strings.numbers.text(of: count)),
    ])
  }
}
