import Bytes
import Catalog
import Platform

/// A time, and the zone in which its owner writes dates.
struct Moment: Sendable {
  let unixTime: Int
  /// In seconds east of UTC.
  let zone: Int

  static var now: Moment {
    var (seconds, parts) = (time(nil), tm())
    localtime_r(&seconds, &parts)
    return Moment(unixTime: seconds, zone: parts.tm_gmtoff)
  }

  /// Whether the text is a later date, in any order that it may be written in. A year is no date.
  func isBefore(_ text: String, order: DateOrder? = nil) -> Bool {
    guard text.trimmed.utf8.count > 4, let written = WrittenDate(text.trimmed) else { return false }
    let readings = [.dayFirst, .monthFirst].compactMap(written.date)
    guard let day = order.flatMap(written.date) ?? readings.max() else { return false }
    let (seconds, zone) = timeOfDay(in: text)
    guard let today = CalendarDate(unixTime: unixTime + zone - seconds), today < day else {
      return false
    }
    // The same files will give another site once that time has come.
    InputRecorder.noteUnrepeatable()
    return true
  }

  /// From `2024-01-31T15:00:00+01:00` or a part of it. A date alone begins at the owner's midnight.
  private func timeOfDay(in text: String) -> (seconds: Int, zone: Int) {
    func seconds(_ clock: some Sequence<UInt8>) -> Int {
      let digits = clock.filter(\.isASCIIDigit).map { Int($0) - 0x30 }
      return zip(digits, [36_000, 3600, 600, 60, 10, 1]).reduce(0) { $0 + $1.0 * $1.1 }
    }
    let time = Array(text.trimmed.utf8.dropFirst(11))
    guard time.dropFirst(2).first == UInt8(ascii: ":") else { return (0, zone) }
    guard let sign = time.firstIndex(where: "+-Z".utf8.contains) else {
      return (seconds(time), zone)
    }
    let offset = seconds(time[sign...])
    return (seconds(time[..<sign]), time[sign] == UInt8(ascii: "-") ? -offset : offset)
  }
}
