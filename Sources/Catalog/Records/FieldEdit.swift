import Bytes

/// One correction of one field, which wins over whatever the book's sources say.
package struct FieldEdit: Sendable {
  /// In the order in which they take effect.
  package enum Operation: Int, CaseIterable, Sendable {
    case set, remove, add

    /// What follows the field's name, as in `tags+`.
    package var mark: String { ["", "-", "+"][rawValue] }
  }

  package enum Target: Hashable, Sendable {
    case field(BookField)
    case extra(String)

    package var name: String {
      switch self {
      case .field(let field): field.name
      case .extra(let name): "extra." + name
      }
    }
  }

  package let target: Target
  package let operation: Operation
  /// Holds the value in the target's field. Setting a field that this lacks clears it.
  package let value: BookRecord

  package init(_ target: Target, _ operation: Operation, value: BookRecord) {
    self.target = target
    self.operation = operation
    self.value = value
  }

  /// Whether a book that missed this edit could reach people whom it should not.
  package var withholds: Bool { value.isPrivate }

  package func apply(to record: inout BookRecord, tagRules: TagRules) {
    switch target {
    case .field(let field):
      apply(field, to: &record, tagRules: tagRules)
      record.visibility.addMarks(of: value.visibility)
    case .extra(let name):
      let column = Facet(name: name)
      // Templates know the column by its source's spelling.
      guard let index = record.extra.firstIndex(where: { column.isNamed($0.name) }) else {
        record.extra += value.extra
        return
      }
      if let new = value.extra.first {
        record.extra[index].value = new.value
      } else {
        record.extra.removeAll { column.isNamed($0.name) }
      }
    }
  }

  /// Whether `apply` would make the record differ.
  package func changes(_ record: BookRecord, tagRules: TagRules) -> Bool {
    var edited = record
    apply(to: &edited, tagRules: tagRules)
    guard case .field(let field) = target else { return edited.extra != record.extra }
    return edited[field] != record[field] || edited.tags != record.tags
      || edited.cover != record.cover || edited.allFiles != record.allFiles
  }

  private func apply(_ field: BookField, to record: inout BookRecord, tagRules: TagRules) {
    switch field.storage {
    case .title: record.retitle(value.title)
    case .text(let property, _): record[property] = value[property]
    case .integer(let property, _): record[property] = value[property]
    case .number(let property, _): record[property] = value[property]
    case .date(let property): record[property] = value[property]
    case .resource(let property): record[property] = value[property]
    case .notes: record.notes = value.notes
    case .hidden: record.visibility.isReleased = value.visibility.isReleased
    case .flag(let property):
      record[property] = value[property]
      if field == .favourite, value.isFavourite != true {
        record.tags.removeAll { FavouriteTag.matches(tagRules.resolved($0)) }
      }
    case .description:
      record.description = value.description
      record.formattedDescription = value.formattedDescription
    case .names(let property, let syntax):
      record[property] = combine(record[property], value[property]) {
        Slug.unique(for: syntax == .people ? AuthorName.natural($0) : $0)
      } removalKey: {
        // The site shows a tag under the name that it is merged into.
        syntax == .tags ? Slug.unique(for: tagRules.resolved($0)) : nil
      }
    case .dates(let property):
      record[property] = combine(record[property], value[property], key: \.description).sorted()
    case .files:
      record.files = combine(record.files, value.files, key: \.self)
      if operation == .remove, record.pdf.map(value.files.contains) == true { record.pdf = nil }
    }
  }

  /// - Parameter removalKey: A second key by which an old item may be removed.
  private func combine<Item, Key: Hashable>(
    _ old: [Item], _ new: [Item], key: (Item) -> Key, removalKey: (Item) -> Key? = { _ in nil }
  ) -> [Item] {
    switch operation {
    case .set:
      return new
    case .add:
      var known = Set(old.map(key))
      return old + new.filter { known.insert(key($0)).inserted }
    case .remove:
      let going = Set(new.map(key))
      return old.filter { !going.contains(key($0)) && removalKey($0).map(going.contains) != true }
    }
  }
}

extension BookRecord {
  /// Notes, lists and favourites that use the old title still find the book.
  package mutating func retitle(_ newTitle: String) {
    guard newTitle != title else { return }
    formerTitles.append(title)
    (title, sortTitle) = (newTitle, nil)
  }
}
