import Catalog
import Mustache
import Text
import Theme
import Workspace

/// What is being read, a page for each year, and the statistics.
struct ReadingLogPages: OutputGenerator {
  private static let statistics = Route("stats.html")
  /// The overview has shelves for so many years, and links to all.
  private static let shelfCount = 10
  private static let shelfSize = 8

  let templates: [TemplateName] = [.reading, .readingYear, .stats]

  func outputs(of model: SiteModel) -> [OutputList] {
    guard model.settings.hasReadingLog else { return [] }
    let log = ReadingLog(of: model.library)
    let years = OutputList(count: log.years.count) { pages(of: log.years[$0], in: log, model) }
    return [OutputList(overview(of: log, model) + [statistics(of: log, model)]), years]
  }

  func entryPoints(of model: SiteModel) -> [Route] {
    model.settings.hasReadingLog ? [Route.List.reading.first, Self.statistics] : []
  }

  private func overview(of log: ReadingLog, _ model: SiteModel) -> [PlannedOutput] {
    let strings = model.theme.strings
    let pages = Pagination(.reading, count: log.current.count, pageSize: model.settings.pageSize)
    return pages.numbers.map { number in
      PlannedOutput(
        pages.route[page: number], template: .reading, title: strings["reading"],
        fields: [
          .books: .books(log.current[pages.items(on: number)]),
          .years: years(of: log, shelves: number == 1 ? Self.shelfCount : 0, strings: strings),
          .pagination: pages.value(for: number, strings: strings),
        ])
    }
  }

  private func pages(of year: ReadingLog.Year, in log: ReadingLog, _ model: SiteModel)
    -> [PlannedOutput]
  {
    let (strings, readings) = (model.theme.strings, year.readings)
    let pages = Pagination(
      .reading(in: year.number), count: readings.count, pageSize: model.settings.pageSize)
    let statistics = ReadingStatistics(of: readings, books: readings.map(\.book), in: model)
    let monthNames = [strings["reading_no_month"]] + strings.dates.months(.month)
    let links = years(of: log, current: year.number, strings: strings)
    return pages.numbers.map { number in
      let byMonth = Dictionary(grouping: readings[pages.items(on: number)]) { $0.month ?? 0 }
      let months = byMonth.sorted { $0.key < $1.key }.map { month, readings in
        Value.fields([
          .name: .text(monthNames[month]), .anchor: .text("month-\(month)"),
          .books: .books(readings.map(\.book)),
        ])
      }
      return PlannedOutput(
        pages.route[page: number], template: .readingYear, title: String(year.number),
        fields: [
          .years: links, .months: .list(months),
          .countLabel: .text(strings.bookCount(readings.count)),
          .totals: number == 1 ? statistics.totals : .absent,
          .charts: .list(number == 1 ? statistics.byMonth : []),
          .pagination: pages.value(for: number, strings: strings),
        ])
    }
  }

  private func statistics(of log: ReadingLog, _ model: SiteModel) -> PlannedOutput {
    let strings = model.theme.strings
    let statistics = ReadingStatistics(
      of: log.years.flatMap(\.readings), books: log.read, in: model)
    return PlannedOutput(
      Self.statistics, template: .stats, title: strings["stats"],
      fields: [
        .years: years(of: log, strings: strings), .totals: statistics.totals,
        .charts: .list(statistics.byYear + statistics.byMonth),
        .rankings: .list(statistics.rankings),
      ])
  }

  private func years(of log: ReadingLog, current: Int? = nil, shelves: Int = 0, strings: Strings)
    -> Value
  {
    .list(
      log.years.enumerated().map { place, year in
        let latest = year.readings.suffix(place < shelves ? Self.shelfSize : 0).reversed()
        return .fields([
          .name: .text(String(year.number)), .url: Value(Route.List.reading(in: year.number).first),
          .isCurrent: .flag(year.number == current),
          .countLabel: .text(strings.bookCount(year.readings.count)),
          .books: .books(latest.map(\.book)),
        ])
      })
  }
}

extension TemplateName {
  fileprivate static let reading = TemplateName("reading", section: .inReading)
  fileprivate static let readingYear = TemplateName("reading-year", section: .inReading)
  fileprivate static let stats = TemplateName("stats", section: .inStats)
}
