import Bytes
import Catalog
import Text

/// How many books a build leaves out, and why. It is told to the owner, and never reaches a page.
package struct WithheldBooks: Sendable {
  package private(set) var count = 0
  package private(set) var hidden = 0
  /// Those that do not match `publish`, which count for nothing else.
  package let unselected: Int
  /// The largest first. A book for two audiences counts for both, and a hidden one for none.
  package private(set) var audiences: [(name: String, count: Int)] = []

  /// The audiences that the build is for, besides everyone.
  package let builtFor: [String]

  init(
    _ withheld: some Sequence<Visibility>, unselected: Int, builtFor: [String]
  ) {
    self.unselected = unselected
    self.builtFor = builtFor

    count = unselected
    var tallies: [String: (name: String, count: Int)] = [:]
    for visibility in withheld {
      count += 1
      if visibility.hidingMark != nil {
        hidden += 1
      } else {
        for name in visibility.audiences { tallies[name.folded, default: (name, 0)].count += 1 }
      }
    }
    audiences = tallies.values.sorted { (-$0.count, $0.name) < (-$1.count, $1.name) }
  }
}

extension WithheldBooks {
  package init?(from reader: inout BinaryReader) {
    guard let count = reader.integer(), let hidden = reader.integer(),
      let unselected = reader.integer(), let builtFor = reader.list(of: { $0.text() }),
      let sizes: [Int] = reader.numbers()
    else { return nil }
    self.builtFor = builtFor
    self.unselected = unselected
    (self.count, self.hidden) = (count, hidden)
    audiences = sizes.map { (reader.text() ?? "", $0) }
  }

  package func encode(to bytes: inout [UInt8]) {
    bytes.append(integer: count)
    bytes.append(integer: hidden)
    bytes.append(integer: unselected)
    bytes.append(list: builtFor) { $0.append(sized: $1) }
    bytes.append(numbers: audiences.map(\.count))
    for audience in audiences { bytes.append(sized: audience.name) }
  }
}
