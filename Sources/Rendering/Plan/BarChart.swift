import Catalog
import Mustache
import Text
import Theme
import Workspace

/// The measures of a chart, as percentages, so that a template can draw it at any size.
struct BarChart {
  struct Bar {
    let name: String
    /// A shorter name, for an axis.
    var label: String?
    var link: String?
    let count: Int
  }

  /// The key of its title among the strings.
  let key: String
  let bars: [Bar]

  /// Nil if there is nothing to draw.
  func value(strings: Strings) -> Value? {
    guard let largest = bars.map(\.count).max(), largest > 0 else { return nil }
    let items = bars.enumerated().map { place, bar in
      // Anything at all must show.
      let share = max(min(bar.count, 1), (200 * bar.count + largest) / (2 * largest))
      return Value.fields([
        .name: .text(bar.name), .label: .text(bar.label ?? bar.name),
        .url: bar.link.map(Value.link) ?? .absent, .count: .integer(bar.count),
        .numeral: .text(strings.numbers.text(of: bar.count)), .offset: width(of: place),
        .share: bar.count > 0 ? .integer(share) : .absent, .remainder: .integer(100 - share),
      ])
    }
    return .fields([
      .title: .text(strings[key]), .anchor: .text(key.replacing("_", with: "-")),
      .width: width(of: 1), .bars: .list(items),
    ])
  }

  private func width(of barCount: Int) -> Value {
    .text((Double(10_000 * barCount / bars.count) / 100).plain)
  }
}
