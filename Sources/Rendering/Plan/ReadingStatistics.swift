import Catalog
import Mustache
import Text
import Theme
import Workspace

/// The totals and charts of some reading. One that would be empty is left out.
struct ReadingStatistics {
  private typealias Reading = ReadingLog.Reading
  private typealias Period = (name: String, label: String?, readings: [Reading])

  private static let rankingLength = 10
  /// A longer run of years with no reading is left off the axis.
  private static let longestGap = 10

  private let readings: [Reading]
  private let books: Set<Int>
  private let library: Library
  private let strings: Strings

  /// - Parameter books: Those of the readings, and any others that were read.
  init(of readings: [ReadingLog.Reading], books: [Int], in model: SiteModel) {
    self.readings = readings
    self.books = Set(books)
    (library, strings) = (model.library, model.theme.strings)
  }

  /// A book counts each time that it was finished, and once if it has no date.
  var totals: Value {
    let undated = books.subtracting(readings.map(\.book))
    let pages =
      readings.map(\.pageCount) + undated.compactMap { library.books[$0].record.pageCount }
    let ratings = ratings
    let average = ratings.isEmpty ? 0 : ratings.reduce(0, +) / Double(ratings.count)
    let totals = [
      ("stats_books", Double(readings.count + undated.count)),
      ("stats_pages", Double(pages.reduce(0, +))),
      ("stats_authors", Double(counts(of: .author).count)),
      ("stats_average_rating", (average * 10).rounded() / 10),
    ]
    return .list(
      totals.filter { $1 > 0 }.map {
        .fields([.name: .text(strings[$0]), .numeral: .text(strings.numbers.text(of: $1))])
      })
  }

  var byYear: [Value] {
    let years = Dictionary(grouping: readings) { Int($0.date.year) }
    let axis = years.keys.sorted().reduce(into: [Int]()) { axis, year in
      let next = (axis.last ?? year - 1) + 1
      axis += (year - next > Self.longestGap ? year : next)...year
    }
    return charts(by: "year", axis.map { (String($0), nil, years[$0] ?? []) })
  }

  var byMonth: [Value] {
    guard !readings.isEmpty else { return [] }
    let months = Dictionary(grouping: readings, by: \.month)
    let (names, labels) = (strings.dates.months(.month), strings.dates.months(.shortMonth))
    return charts(by: "month", names.indices.map { (names[$0], labels[$0], months[$0 + 1] ?? []) })
  }

  var rankings: [Value] {
    let stars = Dictionary(grouping: ratings) { max(1, Int($0)) }
    let byRating = (1...5).reversed().map {
      BarChart.Bar(
        name: strings.counting($0, with: "star_count"), count: stars[$0]?.count ?? 0)
    }
    return [
      BarChart(key: "stats_ratings", bars: byRating),
      BarChart(key: "stats_top_authors", bars: mostRead(.author)),
      BarChart(key: "stats_top_tags", bars: mostRead(.tag)),
    ].compactMap { $0.value(strings: strings) }
  }

  /// In order, because a sum of fractions depends on it.
  private var ratings: [Double] {
    books.compactMap { library.books[$0].record.rating }.filter { $0 > 0 }.sorted()
  }

  private func charts(by unit: String, _ periods: [Period]) -> [Value] {
    func chart(of measure: String, _ amount: (Reading) -> Int) -> Value? {
      let bars = periods.map {
        BarChart.Bar(name: $0.name, label: $0.label, count: $0.readings.map(amount).reduce(0, +))
      }
      return BarChart(key: "stats_\(measure)_by_\(unit)", bars: bars).value(strings: strings)
    }
    return [chart(of: "books") { _ in 1 }, chart(of: "pages", \.pageCount)].compactMap(\.self)
  }

  /// How many of the books each group has, by the group's index.
  private func counts(of kind: GroupKind) -> [Int: Int] {
    let grouping = library[kind]
    var counts: [Int: Int] = [:]
    for book in books { grouping.forEachGroup(ofBook: book) { counts[$0, default: 0] += 1 } }
    return counts
  }

  private func mostRead(_ kind: GroupKind) -> [BarChart.Bar] {
    counts(of: kind).sorted { ($1.value, $0.key) < ($0.value, $1.key) }.prefix(Self.rankingLength)
      .map { index, count in
        let group = library[kind].groups[index]
        return BarChart.Bar(
          name: group.name, link: Route.link(to: kind, slug: group.slug), count: count)
      }
  }
}
