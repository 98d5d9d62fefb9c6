import Catalog
import Diagnostics

/// What vanishes does not unhide.
extension Withholding {
  /// Gives back the marks that vanished with their row, column or file.
  ///
  /// - Returns: The earlier entries that still count.
  mutating func recall(current: inout [WithholdingRecord.Entry], at marked: [Int])
    -> [WithholdingRecord.Entry]
  {
    let damaged = record.damagedSources(in: root)
    let earlier = record.entries
    let unchanged = books
    var lingering: [WithholdingRecord.Entry] = []
    for (var entry, ties) in zip(earlier, ties(to: earlier.map(\.traces))) {
      let same = ties.filter { $0.tie != .copy && $0.tie != .name }.map(\.book)
      guard !entry.marks.isEmpty else {
        if same.contains(where: { overrule(releaseOf: $0) }) { lingering.append(entry) }
        continue
      }
      entry.marks.removeAll { mark in
        same.contains { unchanged[$0].record.visibility.accounts(for: mark, damaged: damaged) }
      }
      let held = ties.map(\.book).filter { !books[$0].record.visibility.isReleased }
      guard !entry.marks.isEmpty, ties.isEmpty || !held.isEmpty else { continue }
      lingering.append(entry)
      for index in held { restore(entry, to: index) }
    }
    // A release that lifts a mark has seen it, and is no older than it.
    current = zip(current, marked).filter { entry, index in
      !entry.marks.isEmpty || !unchanged[index].record.visibility.hasLiftedMark
    }.map(\.0)
    return lingering
  }

  /// A mark that is newer than the edit which released its book is the owner's last word.
  private mutating func overrule(releaseOf index: Int) -> Bool {
    guard books[index].record.visibility.hasLiftedMark else { return false }
    change(index) { $0.isReleased = false }
    let mark = books[index].record.visibility.hidingMark
    log.warn(
      "\(books[index].record.title.quoted) is withheld, because \(mark?.evidence ?? ""), although an older edit says \"hidden: false\"",
      at: mark?.location, remedy: "take one of the two out")
    return true
  }

  private mutating func restore(_ entry: WithholdingRecord.Entry, to index: Int) {
    let book = books[index]
    let lost = entry.marks.first { $0.effect == .hides } ?? entry.marks[0]
    guard book.record.visibility.hidingMark == nil,
      lost.effect == .hides || book.record.audiences.isEmpty
    else { return }
    let evidence = "an earlier build withheld it (\(lost.evidence)), and that mark is gone"
    change(index) { visibility in
      if lost.effect == .limitsAudience { visibility.audiences = entry.audiences }
      visibility.add(.init(lost.effect, evidence, at: book.record.location, in: nil))
    }
    guard index < ownCount else { return }
    log.warn(
      "\(book.record.title.quoted) stays withheld, because \(evidence)", at: book.record.location,
      remedy:
        "put the mark back; or to publish the book, run \"hbsite set \(book.id.text.asShellWord) hidden=no\""
    )
  }
}

extension Visibility {
  fileprivate var hasLiftedMark: Bool {
    isReleased && marks.contains { $0.effect != .limitsAudience }
  }

  /// Whether an earlier mark is still there, or was taken out of a place that is.
  fileprivate func accounts(for mark: Mark, damaged: Set<String>) -> Bool {
    if marks.contains(where: { $0.evidence == mark.evidence }) { return true }
    guard let place = mark.place, place.source.map(damaged.contains) != true else { return false }
    if case .file = place { return true }
    return places.contains(place)
  }
}

extension String {
  fileprivate var asShellWord: String {
    allSatisfy { $0.isLetter || $0.isNumber || "-_.".contains($0) }
      ? self : "'\(replacing("'", with: "'\\''"))'"
  }
}
