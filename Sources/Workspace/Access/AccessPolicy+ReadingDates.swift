import Bytes
import Catalog
import Diagnostics
import Platform

extension AccessPolicy {
  /// When someone read a book is personal, and exports hold it whether they know it or not.
  func withholdReadingDates(of books: inout [Book], under settings: Settings, log: DiagnosticLog) {
    guard !settings.hasReadingLog else { return }
    let dated = books.indices(with: .readingDates, workers: services.workers)
    for index in dated { books[index] = books[index].with { $0.removeReadingDates() } }
    guard settings.readingLog == nil, !dated.isEmpty else { return }
    log.notice(
      "the dates when \(dated.count == 1 ? "1 book was" : "\(dated.count) books were") started or "
        + "finished are not published",
      at: nil,
      remedy:
        "set \"reading_log: true\" in hbsite.yaml for a reading log, or false to keep them back")
  }
}
