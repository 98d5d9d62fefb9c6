import Bytes
import Catalog
import Mustache
import Platform
import Theme
import Workspace

/// For every part of the model that an output can read, a version: a hash of which part it is and
/// of its value. An output is as it would be made again while all the versions that it read are here.
///
/// A book's versions come from its id, so adding or moving another book changes nothing about it.
package final class DependencyTable: Sendable {
  /// What any output may read without a record: the program, the settings, the strings and the menu.
  package let environment: Digest
  /// By slot.
  private let versions: [UInt64]
  private let present: Set<UInt64>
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
    let groups = GroupKind.allCases.map { Self.versions(ofGroups: $0, in: model.library) }
    let batches = Workers.batches(of: 256, in: keys.count)
    let books = workers.map(batches.count) {
      Self.versions(ofBooks: batches[$0], keys: keys, groups: groups, in: model)
    }.flatMap { $0 }
    let templates = zip(TemplateName.allCases, model.theme.templates).map { name, template in
      Digest(of: name.rawValue).low &+ template.digest.low
    }
    versions =
      [Self.version(ofAll: .facts, in: books), Self.version(ofAll: .notes, in: books)]
      + templates + books + groups.joined()
    present = Set(versions)
  }

  subscript(dependency: Dependency) -> UInt64 { versions[Int(dependency.slot)] }

  package func holds(_ versions: ArraySlice<UInt64>) -> Bool {
    versions.allSatisfy(present.contains)
  }

  /// What a record in a template's context stands for, whatever its index in this build.
  func key(of record: Record) -> UInt64 {
    switch TemplateContext.Subject(record) {
    case .book(let index), .file(_, ofBook: let index): key(ofBook: index)
    case .group(let kind, let index): self[slots.group(kind, index, .name)]
    case .page: 0
    }
  }

  func key(ofBook index: Int) -> UInt64 { ids[index].low }

  /// For each book, a hash of its id, its facts and its notes.
  var bookVersions: [UInt64] {
    ids.indices.map { self[slots.book($0, .facts)] &+ self[slots.book($0, .notes)] }
  }

  private static func versions(
    ofBooks indices: Range<Int>, keys: [UInt64], groups: [[UInt64]], in model: SiteModel
  ) -> [UInt64] {
    let parts = DependencySlots.BookPart.allCases
    let groupings = GroupKind.allCases.map { model.library[$0] }
    let groupParts = DependencySlots.GroupPart.allCases.count
    var versions: [UInt64] = []
    var bytes: [UInt8] = []
    for index in indices {
      let book = model.library.books[index]
      for part in parts {
        bytes.removeAll(keepingCapacity: true)
        bytes.append(word: keys[index] &+ UInt64(part.rawValue))
        switch part {
        case .facts:
          bytes.append(sized: book.id.slug)
          bytes.append(factsOf: book.record)
          // It decides what a download is called.
          bytes.append(book.record.formerTitles.isEmpty ? 0 : 1)
          model.assets.appendVersion(ofBook: index, to: &bytes)
          for kind in groupings.indices {
            groupings[kind].forEachGroup(ofBook: index) {
              bytes.append(word: groups[kind][$0 * groupParts])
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
        versions.append(Digest(of: bytes).low)
      }
    }
    return versions
  }

  private static func versions(ofGroups kind: GroupKind, in library: Library) -> [UInt64] {
    let groups = library[kind].groups
    /// With those above it, under which its books are found too.
    func version(ofName group: Group) -> UInt64 {
      let name =
        Digest(of: group.name).low ^ (group.isInverted ? Digest(of: group.sortName).high : 0)
      return name &+ (group.parent.map { version(ofName: groups[$0]) } ?? 0)
    }
    return groups.flatMap { group in
      let key = Digest(of: group.slug).high &+ UInt64(kind.rawValue) << 56
      return DependencySlots.GroupPart.allCases.map { part in
        switch part {
        case .name: key &+ version(ofName: group)
        case .size: key &+ UInt64(group.books.count)
        }
      }
    }
  }

  /// Stands for one part of every book, in their order.
  private static func version(ofAll part: DependencySlots.BookPart, in books: [UInt64]) -> UInt64 {
    let step = DependencySlots.BookPart.allCases.count
    var bytes: [UInt8] = []
    bytes.append(numbers: stride(from: part.rawValue, to: books.count, by: step).map { books[$0] })
    return Digest(of: bytes).low
  }
}
