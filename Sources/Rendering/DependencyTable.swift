import Bytes
import Catalog
import Mustache
import Platform
import Theme
import Workspace

/// For every part of the model that an output can read, a key that lasts from build to build, and
/// a hash of its present value.
///
/// A book's keys come from its id, so adding or moving another book changes nothing about it.
package final class DependencyTable: Sendable {
  package struct Entry: Equatable, Sendable {
    package let key: UInt64
    package let version: UInt64

    package init(key: UInt64, version: UInt64) {
      (self.key, self.version) = (key, version)
    }
  }

  /// What any output may read without a record: the program, the settings, the strings and the menu.
  package let environment: Digest
  /// By slot.
  package let entries: [Entry]
  /// The digest of each book's id.
  let ids: [Digest]
  private let slots: DependencySlots

  init(of model: SiteModel, workers: Workers) {
    var bytes = model.settings.source
    bytes.append(word: Path.executable?.status?.stamp ?? .random(in: .min ... .max))
    for text in [
      model.settings.baseURL?.string ?? "", model.time(of: nil), model.theme.strings.json,
    ] {
      bytes.append(sized: text)
    }
    for item in model.theme.menu {
      bytes.append(sized: item.title)
      bytes.append(sized: item.route.path)
    }
    environment = Digest(of: bytes)
    slots = DependencySlots(for: model.library)

    ids = workers.map(model.library.books.count, batch: 1024) {
      Digest(of: model.library.books[$0].id.text)
    }
    let keys = ids.map(\.low)
    let groups = GroupKind.allCases.map { Self.entries(ofGroups: $0, in: model.library) }
    let batches = Workers.batches(of: 256, in: keys.count)
    let books = workers.map(batches.count) {
      Self.entries(ofBooks: batches[$0], keys: keys, groups: groups, in: model)
    }.flatMap { $0 }
    let templates = zip(TemplateName.allCases, model.theme.templates).map { name, template in
      Entry(key: Digest(of: "template " + name.rawValue).low, version: template.digest.low)
    }
    entries =
      [Self.entry(.allBooks, .facts, of: books), Self.entry(.allNotes, .notes, of: books)]
      + templates + books + groups.joined()
  }

  /// What a record in a template's context stands for, whatever its index in this build.
  func key(of record: Record) -> UInt64 {
    switch TemplateContext.Subject(record) {
    case .book(let index), .file(_, ofBook: let index): key(ofBook: index)
    case .group(let kind, let index): entries[Int(slots.group(kind, index, .name).slot)].key
    case .page: 0
    }
  }

  func key(ofBook index: Int) -> UInt64 { ids[index].low }

  /// For each book, a hash of its id, its facts and its notes.
  var bookVersions: [UInt64] {
    ids.indices.map { index in
      let facts = entries[Int(slots.book(index, .facts).slot)]
      return facts.key ^ facts.version &+ entries[Int(slots.book(index, .notes).slot)].version
    }
  }

  /// For each slot of an earlier table, the same dependency in this one, or else `outdated`.
  package func successors(of earlier: [Entry]) -> [Dependency] {
    var slotsByKey: [UInt64: Int]?
    var next = 0
    return earlier.map { entry in
      // Most entries follow the same one as before, so the dictionary is seldom needed.
      if next >= entries.count || entries[next].key != entry.key {
        slotsByKey =
          slotsByKey ?? Dictionary(zip(entries.lazy.map(\.key), 0...)) { first, _ in first }
        guard let slot = slotsByKey?[entry.key] else { return .outdated }
        next = slot
      }
      defer { next += 1 }
      return entries[next].version == entry.version ? Dependency(slot: UInt32(next)) : .outdated
    }
  }

  private static func entries(
    ofBooks indices: Range<Int>, keys: [UInt64], groups: [[Entry]], in model: SiteModel
  )
    -> [Entry]
  {
    let parts = DependencySlots.BookPart.allCases
    let groupings = GroupKind.allCases.map { model.library[$0] }
    let groupParts = DependencySlots.GroupPart.allCases.count
    var entries: [Entry] = []
    var bytes: [UInt8] = []
    for index in indices {
      let book = model.library.books[index]
      for part in parts {
        bytes.removeAll(keepingCapacity: true)
        switch part {
        case .facts:
          bytes.append(sized: book.id.slug)
          bytes.append(factsOf: book.record)
          model.assets.appendVersion(ofBook: index, to: &bytes)
          for kind in groupings.indices {
            groupings[kind].forEachGroup(ofBook: index) {
              bytes.append(word: groups[kind][$0 * groupParts].version)
            }
          }
        case .notes:
          bytes.append(notes: book.record.notes)
          if let html = model.markdown.linkedNotes[index] { bytes += html }
        case .related:
          let neighbours = model.library.neighbours(ofBook: index)
          bytes.append(word: neighbours.previous.map { keys[$0] } ?? 0)
          bytes.append(word: neighbours.next.map { keys[$0] } ?? 0)
          for other in model.related(toBook: index) { bytes.append(word: keys[other]) }
        }
        entries.append(
          Entry(key: keys[index] &+ UInt64(part.rawValue), version: Digest(of: bytes).low))
      }
    }
    return entries
  }

  private static func entries(ofGroups kind: GroupKind, in library: Library) -> [Entry] {
    let groups = library[kind].groups
    /// With those above it, under which its books are found too.
    func version(ofName group: Group) -> UInt64 {
      let name =
        Digest(of: group.name).low ^ (group.isInverted ? Digest(of: group.sortName).high : 0)
      return name &+ (group.parent.map { version(ofName: groups[$0]) } ?? 0)
    }
    return groups.flatMap { group in
      let key = Digest(of: group.slug).high &+ UInt64(kind.rawValue) << 8
      return DependencySlots.GroupPart.allCases.map { part in
        let version =
          switch part {
          case .name: version(ofName: group)
          case .size: UInt64(group.books.count)
          }
        return Entry(key: key &+ UInt64(part.rawValue), version: version)
      }
    }
  }

  /// One entry that stands for a part of every book.
  private static func entry(
    _ dependency: Dependency, _ part: DependencySlots.BookPart, of books: [Entry]
  ) -> Entry {
    var bytes: [UInt8] = []
    for index in stride(
      from: part.rawValue, to: books.count, by: DependencySlots.BookPart.allCases.count)
    {
      bytes.append(word: books[index].key ^ books[index].version)
    }
    return Entry(key: UInt64(dependency.slot), version: Digest(of: bytes).low)
  }
}
