import Catalog
import Synchronization
import Text

/// Dates in the site's language. ICU takes milliseconds to make a format, so each waits to be needed.
package final class DateNames: Sendable {
  private let language: String
  private let formats = Mutex<[DateFormat.Style: DateFormat]>([:])

  init(language: String) {
    self.language = language
  }

  /// As much of a date as is known.
  package func text(of date: CalendarDate) -> String {
    guard date.precision != .year else { return String(date.year) }
    return format(date.precision == .day ? .day : .monthOfYear)
      .text(year: Int(date.year), month: Int(date.month), day: Int(date.day))
  }

  /// From January.
  package func months(_ style: DateFormat.Style) -> [String] {
    (1...12).map { format(style).text(year: 2000, month: $0, day: 1) }
  }

  private func format(_ style: DateFormat.Style) -> DateFormat {
    formats.withLock { formats in
      let format = formats[style] ?? DateFormat(style, language: language)
      formats[style] = format
      return format
    }
  }
}
