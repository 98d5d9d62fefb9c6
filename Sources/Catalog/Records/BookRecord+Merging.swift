import Bytes
import Platform

extension BookRecord {
  /// Takes from a later source each field that this record lacks.
  mutating func fill(from other: BookRecord) {
    func fill<Field>(_ field: RecordProperty<Field?>) {
      self[field] = self[field] ?? other[field]
    }
    func fill<Item>(_ field: RecordProperty<[Item]>) {
      if self[field].isEmpty { self[field] = other[field] }
    }
    for field in BookField.allCases where field != .id && field != .pdfURL {
      switch field.storage {
      case .text(let property, _): fill(property)
      case .names(let property, _): fill(property)
      case .integer(let property, _): fill(property)
      case .number(let property, _): fill(property)
      case .flag(let property): fill(property)
      case .date(let property): fill(property)
      case .dates(let property): fill(property)
      case .resource(let property): fill(property)
      case .notes: notes = notes ?? other.notes
      case .description where description == nil:
        (description, formattedDescription) = (other.description, other.formattedDescription)
      case .hidden: visibility.addMarks(of: other.visibility)
      case .title, .description, .files: continue
      }
    }
    sourceKeys += other.sourceKeys
    printed = printed ?? other.printed?.withoutTitle
    if lastingExtra != nil || other.lastingExtra != nil {
      lastingExtra = (lastingExtra ?? extra).filled(from: other.lastingExtra ?? other.extra)
    }
    extra = extra.filled(from: other.extra)
    guard !other.allFiles.isEmpty else { return }
    // A file is never lost: the other source may hold another format, or a stored copy.
    let known = Set(allFiles)
    let newFiles = other.allFiles.filter { !known.contains($0) }
    if pdf == nil, let theirs = other.pdf, newFiles.contains(theirs) { pdf = theirs }
    files += newFiles.filter { $0 != pdf && ($0 != other.pdf || $0.isLocal) }
  }
}

extension [ExtraField] {
  fileprivate func filled(from other: [ExtraField]) -> [ExtraField] {
    self + other.filter { field in !contains { $0.name == field.name } }
  }
}

extension Resource {
  package var isLocal: Bool { path != nil }

  /// Nil unless it is local.
  package var path: Path? {
    if case .local(let path) = self { path } else { nil }
  }
}
