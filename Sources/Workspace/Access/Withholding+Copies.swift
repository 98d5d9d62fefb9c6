import Catalog
import Diagnostics

/// Withholding follows the thing, and not its entry.
extension Withholding {
  /// Goes on from each book that it marks, since that may have further files.
  mutating func spread() {
    var origins = indices(where: \.isPrivate)
    while !origins.isEmpty {
      var reached: Set<Int> = []
      for (origin, ties) in zip(origins, ties(to: entries(for: origins).map(\.traces))) {
        for (index, tie) in ties where index != origin && index < ownCount {
          // Two editions in one library may share an id or an ISBN.
          guard origin >= ownCount || (tie != .id && tie != .isbn) else { continue }
          if follow(origin, with: index, by: tie) { reached.insert(index) }
        }
      }
      origins = reached.sorted()
    }
  }

  /// - Returns: Whether the book was changed.
  private mutating func follow(_ origin: Int, with index: Int, by tie: TraceIndex.Tie) -> Bool {
    let (other, own) = (books[origin].record, books[index].record.visibility)
    let hides = other.visibility.hidingMark != nil
    // An edit can correct a guess, but cannot publish the very bytes that another entry hides.
    let isSure = tie == .file || tie == .copy
    guard own.hidingMark == nil, hides || own.audiences.isEmpty, isSure || !own.isReleased else {
      return false
    }
    let relation =
      tie == .file ? "has the file of" : tie == .copy ? "has a copy of the file of" : "seems to be"
    change(index) { visibility in
      if hides { visibility.isReleased = false } else { visibility.audiences = other.audiences }
      visibility.add(
        .init(
          hides ? .hides : .limitsAudience, "it \(relation) \(other.title.quoted)",
          at: other.location, in: nil))
    }
    return true
  }
}
