import Bytes
import Catalog
import Diagnostics
import Formats
import Networking
import Platform
import Workspace

extension Enricher {
  typealias Link = (subject: Subject, link: RemoteFile)

  /// How many links are probed side by side, and so the most probes that a kill can waste.
  private static let probeBatchSize = 500

  /// The links that are new, or that have no copy and were last checked a month ago.
  var linksToCheck: [Link] {
    plan.subjects.flatMap { subject in
      let known = refreshes ? [] : store[subject.book.id].links
      let settled = Set(known.filter { $0.copy != nil || isRecent($0.checked) }.map(\.url))
      return subject.links.filter { !settled.contains($0.url) }.map { (subject, $0) }
    }
  }

  func findArchivedCopies() throws(Diagnostic) {
    let links = linksToCheck
    let checker = LinkChecker(network: .normal, log: log, progress: progress)
    for range in Workers.batches(of: Self.probeBatchSize, in: links.count) {
      let dead = checker.deadLinks(among: links[range].map(\.link))
      for link in links[range] where !dead.contains(link.link) { keep(link, isDead: false) }
      try store.save()
      try ask(
        services.wayback.client, about: links[range].filter { dead.contains($0.link) },
        activity: "Searching the Wayback Machine",
        question: { item throws(FetchFailure) in
          let isFile = item.subject.book.record.allFiles.contains(.remote(item.link))
          return try services.wayback.copy(of: item.link.url, isFile: isFile)
        },
        keep: { link, copy in
          keep(link, isDead: true, copy: copy)
          if copy != nil { summary.archivedCopies += 1 }
        })
    }
    reportLinksWithoutCopy()
  }

  private func keep(_ item: Link, isDead: Bool, copy: String? = nil) {
    guard let today = CalendarDate(unixTime: time(nil)) else { return }
    let (id, url) = (item.subject.book.id, item.link.url)
    let earlier = store[id].links.first { $0.url == url }
    let link = EnrichedEntry.Link(
      url: url, checked: today, isDead: isDead, copy: isDead ? copy ?? earlier?.copy : nil)
    let current = Set(item.subject.links.map(\.url))
    let others = store[id].links.filter { $0.url != url && current.contains($0.url) }
    store[id].links = (others + [link]).sorted { $0.url < $1.url }
  }

  private func reportLinksWithoutCopy() {
    for subject in plan.subjects {
      let current = Set(subject.links.map(\.url))
      for link in store[subject.book.id].links
      where link.isDead && link.copy == nil && current.contains(link.url) {
        log.notice(
          "the link \(WebAddress.redacted(link.url)) is dead, and the Wayback Machine has no copy",
          at: subject.book.record.location, remedy: "replace or remove it")
      }
    }
  }

  private func isRecent(_ date: CalendarDate) -> Bool {
    CalendarDate(unixTime: time(nil) - 30 * 86_400).map { $0 < date } ?? false
  }
}

extension BookRecord {
  /// The book's web page and remote files, but for any whose address holds a password.
  var archivableLinks: [RemoteFile] {
    let files = remoteFiles.filter { .remote($0) != cover }
    let page = homeURL.map { RemoteFile(url: $0, reach: reachOfLinks) }
    return (files + [page].compactMap(\.self)).distinct(by: \.url).elements.filter {
      WebAddress.isHTTP($0.url) && WebAddress.withoutCredentials($0.url) == $0.url
    }
  }
}
