import Catalog
import Diagnostics
import Formats
import Platform

extension PublishedContent {
  package typealias RemoteLink = (link: RemoteFile, location: SourceLocation)

  /// Every http(s) URL in the books' fields, their Markdown notes and the other prose.
  package var remoteLinks: [RemoteLink] {
    let inBooks = books.flatMap { $0.record.linksInFields + linksInNotes(of: $0) }
    let inPages = passages.map(\.passage).flatMap {
      Self.links(in: $0.text, reach: .anywhere, locate: $0.location)
    }
    return (inBooks + inPages).filter { WebAddress.isHTTP($0.link.url) }
  }

  private func linksInNotes(of book: Book) -> [RemoteLink] {
    guard let notes = book.record.notes, notes.format != .sanitizedHTML else { return [] }
    let reach: RemoteFile.Reach = notes.format == .remoteMarkdown ? .publicAddresses : .anywhere
    return Self.links(in: notes.text, reach: reach) { location(ofNoteLine: $0, of: book) }
  }

  private static func links(
    in markdown: String, reach: RemoteFile.Reach, locate: (_ line: Int) -> SourceLocation
  ) -> [RemoteLink] {
    CommonMark.references(in: markdown).map {
      (RemoteFile(url: $0.destination, reach: reach), locate($0.line))
    }
  }
}

extension BookRecord {
  fileprivate var linksInFields: [PublishedContent.RemoteLink] {
    let pages = [homeURL, buyURL].compactMap(\.self).map {
      RemoteFile(url: $0, reach: reachOfLinks)
    }
    return (remoteFiles + pages).map { ($0, location) }
  }

  /// A record keeps no reach for its plain links, so any from a remote catalog are held to public
  /// addresses, unless its files show that catalog to be on a private host.
  package var reachOfLinks: RemoteFile.Reach {
    let reaches = remoteFiles.map(\.reach)
    if reaches.contains(.publicAddresses) { return .publicAddresses }
    return WebAddress.isHTTP(location.file) && reaches.isEmpty ? .publicAddresses : .anywhere
  }
}
