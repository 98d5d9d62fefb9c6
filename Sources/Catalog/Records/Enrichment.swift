/// What a book has been given from `Content/enriched.json`.
package final class Enrichment: Sendable {
  /// A service, and its page for the book.
  package struct Source: Equatable, Sendable {
    package let name: String
    package let url: String

    package init(name: String, url: String) {
      self.name = name
      self.url = url
    }
  }

  fileprivate let source: Source?
  fileprivate let values: [BookField: FieldValue]
  fileprivate let cover: Resource?
  /// For a dead link, the address of a copy.
  fileprivate let archivedCopies: [String: String]

  fileprivate init(
    source: Source?, values: [BookField: FieldValue], cover: Resource?,
    archivedCopies: [String: String]
  ) {
    self.source = source
    self.values = values
    self.cover = cover
    self.archivedCopies = archivedCopies
  }
}

extension BookRecord {
  /// The fields that a service may fill, besides the cover.
  package static let enrichableFields: [BookField] = [
    .title, .subtitle, .authors, .year, .publisher, .pageCount, .language, .doi, .description,
    .entryType, .containerTitle, .containerVolume, .containerIssue, .pageRange,
  ]

  /// Fills this record's gaps, and remembers what went into them.
  package mutating func enrich(
    with found: BookRecord, from source: Enrichment.Source?, archivedCopies: [String: String]
  ) {
    let own = self
    var found = found
    if hasStandInTitle, !found.title.isEmpty {
      title = found.title
    } else {
      // The owner's title may hold the subtitle already.
      found.subtitle = nil
    }
    fill(from: found)
    var values: [BookField: FieldValue] = [:]
    for field in Self.enrichableFields where self[field] != own[field] {
      values[field] = self[field]
    }
    enrichment = Enrichment(
      source: source, values: values, cover: own.cover == nil ? cover : nil,
      archivedCopies: archivedCopies)
  }

  /// Whether the field has a value that came from the owner or a book's file.
  package func hasOwn(_ field: BookField) -> Bool {
    if field == .imageURL { return cover != nil && cover != enrichment?.cover }
    if field == .title, hasStandInTitle { return false }
    return self[field] != nil && self[field] != enrichment?.values[field]
  }

  /// The service to credit; nil if nothing of its is left in the record.
  package var creditedSource: Enrichment.Source? {
    guard let enrichment else { return nil }
    let isUsed =
      (cover != nil && cover == enrichment.cover) || enrichment.values.contains { self[$0] == $1 }
    return isUsed ? enrichment.source : nil
  }

  package func archivedCopy(of url: String) -> String? { enrichment?.archivedCopies[url] }

  /// Each file whose link is dead, with its copy.
  package var archivedFiles: [(file: RemoteFile, copy: RemoteFile)] {
    guard enrichment != nil else { return [] }
    return allFiles.compactMap { resource in
      guard case .remote(let file) = resource else { return nil }
      return archivedCopy(of: file.url).map { (file, RemoteFile(url: $0)) }
    }
  }
}
