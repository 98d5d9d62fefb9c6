import Catalog
import Text
import Theme
import Workspace

/// Values in the site's language. They recur, so each thread asks ICU once for each.
final class LabelCache {
  private let strings: Strings
  private var numbers: [Double: String] = [:]
  private var dates: [CalendarDate: String] = [:]
  private var statuses: [String: String] = [:]

  init(_ strings: Strings) {
    self.strings = strings
  }

  func number(_ number: Double) -> String {
    numbers.value(for: number, making: strings.numbers.text)
  }

  func date(_ date: CalendarDate) -> String { dates.value(for: date, making: strings.dates.text) }

  func status(_ status: String) -> String { statuses.value(for: status) { strings.status($0) } }

  func entryType(_ type: String) -> String { strings["entry_type_" + type] }

  func place(of quotation: Quotation) -> String? {
    quotation.page.map { strings.place("quotation_page", $0) }
      ?? quotation.location.map { strings.place("quotation_location", String($0)) }
  }

  func fileSize(_ bytes: Int) -> String { strings.fileSize(bytes) }
}

extension Dictionary {
  fileprivate mutating func value(for key: Key, making make: (Key) -> Value) -> Value {
    if let value = self[key] { return value }
    let value = make(key)
    self[key] = value
    return value
  }
}
