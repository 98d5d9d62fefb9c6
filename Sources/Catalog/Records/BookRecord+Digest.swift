import Bytes
import Platform

extension [UInt8] {
  /// Appends all that a record says but its notes, so that equal bytes mean equal facts.
  package mutating func append(factsOf record: BookRecord) {
    append(fieldCount: BookField.count, of: record, includingPaths: true)
    append(integer: record.quotations.count)
    for quotation in record.quotations {
      for text in [quotation.text, quotation.note, quotation.page] { append(optional: text) }
      append(integer: quotation.location ?? -1)
    }
    guard record.enrichment != nil else { return }
    append(optional: record.creditedSource.map { $0.name + $0.url })
    append(optional: record.homeURL.flatMap(record.archivedCopy))
    append(list: record.archivedFiles.flatMap { [$0.file.url, $0.copy.url] })
  }

  fileprivate mutating func append(
    fieldCount count: Int, of record: BookRecord, includingPaths: Bool
  ) {
    for case let field? in (0..<count).lazy.map(BookField.init) {
      switch field.storage {
      case .title: append(sized: record.title)
      case .text(let property, _): append(optional: record[property])
      case .names(let property, _): append(list: record[property])
      case .integer(let property, _): append(integer: record[property] ?? .min)
      case .number(let property, _): append(word: record[property]?.bitPattern ?? .max)
      case .flag(let property): append(record[property].map { $0 ? 2 : 1 } ?? 0)
      case .date(let property): append(optional: record[property]?.description)
      case .dates(let property):
        append(integer: record[property].count)
        for date in record[property] { append(sized: date.description) }
      case .resource(let property):
        append(record[property], includingPaths: includingPaths)
      case .description:
        append(optional: record.description)
        append(optional: record.formattedDescription)
      case .files:
        append(integer: record.files.count)
        for file in record.files { append(file, includingPaths: includingPaths) }
      case .hidden: append(record.visibility.hidingMark == nil ? 0 : 1)
      case .notes: continue
      }
    }
    append(.object(record.extra))
  }

  package mutating func append(notes: Notes?) {
    append(optional: notes?.text)
    switch notes?.format {
    case .ownMarkdown: append(1)
    case .remoteMarkdown: append(2)
    case .sanitizedHTML, nil: append(0)
    }
  }

  private mutating func append(optional text: String?) {
    guard let text else { return append(0) }
    append(1)
    append(sized: text)
  }

  private mutating func append(list: [String]) {
    append(integer: list.count)
    for text in list { append(sized: text) }
  }

  private mutating func append(_ resource: Resource?, includingPaths: Bool) {
    switch resource {
    case .local(let path): append(optional: includingPaths ? path.string : path.name)
    case .remote(let file): append(optional: file.url)
    case nil: append(0)
    }
  }

  private mutating func append(_ value: ExtraField.Value) {
    switch value {
    case .text(let text):
      append(optional: text)
    case .flag(let flag):
      append(flag ? 2 : 3)
    case .list(let items):
      append(4)
      append(integer: items.count)
      for item in items { append(item) }
    case .object(let fields):
      append(5)
      append(integer: fields.count)
      for field in fields {
        append(sized: field.name)
        append(field.value)
      }
    }
  }
}

extension BookRecord {
  /// Equal for records that say the same of a book, whenever it was read.
  var digest: Digest {
    var undated = self
    undated.removeReadingDates()
    // A bibliography may have one entry twice, under two keys.
    undated.citationKey = nil
    return undated.digest(fieldCount: BookField.count, includingPaths: true)
  }

  /// For a page's address: the same on every machine, and whatever fields later releases add.
  var lastingDigest: Digest {
    var lasting = self
    lasting.extra = lastingExtra ?? extra
    return lasting.digest(fieldCount: BookField.notes.rawValue + 1, includingPaths: false)
  }

  private func digest(fieldCount: Int, includingPaths: Bool) -> Digest {
    var bytes: [UInt8] = []
    bytes.append(fieldCount: fieldCount, of: self, includingPaths: includingPaths)
    bytes.append(notes: notes)
    return Digest(of: bytes)
  }
}
