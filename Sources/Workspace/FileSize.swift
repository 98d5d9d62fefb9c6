import Catalog

extension Int {
  /// Such as `640 KB` or `1.2 MB`, in powers of 1,000.
  package var asFileSize: String {
    let (number, hasTenths, unit) = inFileSizeUnit
    return "\(hasTenths ? String(number) : number.plain) \(unit)"
  }

  package var inFileSizeUnit: (number: Double, hasTenths: Bool, unit: String) {
    for (unit, name) in [(1_000_000_000, "GB"), (1_000_000, "MB")] where self >= unit - unit / 2000
    {
      let tenths = (self + unit / 20) / (unit / 10)
      return (tenths < 100 ? Double(tenths) / 10 : Double((tenths + 5) / 10), tenths < 100, name)
    }
    return (Double(Swift.max(1, (self + 500) / 1000)), false, "KB")
  }
}
