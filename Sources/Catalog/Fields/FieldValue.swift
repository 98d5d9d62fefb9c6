import Formats

/// What a record holds for a field, in a form that can be published.
package enum FieldValue: Equatable, Sendable {
  case text(String)
  case list([String])
  case integer(Int)
  case number(Double)
  case flag(Bool)
  case date(CalendarDate)
}

extension BookRecord {
  /// Those of these fields that have a value. A caller would copy the record to ask for each.
  @inline(never)
  func values(of fields: [BookField]) -> [(field: BookField, value: FieldValue)] {
    var values: [(field: BookField, value: FieldValue)] = []
    for field in fields { if let value = self[field] { values.append((field, value)) } }
    return values
  }

  /// Nil if the record has no value. Files and covers have none until they are published.
  package subscript(field: BookField) -> FieldValue? {
    switch field.storage {
    case .text(let property, .link):
      self[property].map { .text(WebAddress.withoutCredentials($0)) }
    case .text(let property, _): self[property].map(FieldValue.text)
    case .names(let property, _):
      self[property].isEmpty ? nil : .list(self[property])
    case .integer(let property, _): self[property].map(FieldValue.integer)
    case .number(let property, _): self[property].map(FieldValue.number)
    case .flag(let property): self[property].map(FieldValue.flag)
    case .date(let property): self[property].map(FieldValue.date)
    case .dates(let property):
      self[property].isEmpty ? nil : .list(self[property].map(\.description))
    case .title: .text(title)
    case .description: description.map(FieldValue.text)
    case .notes: notes.map { .text($0.text) }
    case .hidden:
      visibility.isReleased ? .flag(false) : visibility.hidingMark.map { _ in .flag(true) }
    case .resource, .files: nil
    }
  }
}

extension Double {
  /// Without a needless `.0`.
  package var plain: String { Int(exactly: self).map(String.init) ?? String(self) }
}
