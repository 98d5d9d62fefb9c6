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
  struct BookVersions {
    /// Its record, its assets and the names of its groups.
    let facts: UInt64
    let notes: UInt64
    /// Which other books are offered beside it, and as its previous and next volume.
    let related: UInt64
  }

  /// What any output may read without a record: the program, the settings, the strings, the menu
  /// and the templates of fragments.
  package let environment: Digest
  /// The digest of each book's id.
  let ids: [Digest]
  let books: [BookVersions]
  /// Every book's versions, in their order.
  let allBooks: (facts: UInt64, notes: UInt64)
  /// By `GroupKind`. A name needs no record, since a group is reached only from a book's facts or
  /// from a page's context.
  let groups: [[(name: UInt64, size: UInt64)]]
  let templates: [TemplateName: UInt64]
  private let present: Set<UInt64>

  init(of model: SiteModel, workers: Workers) {
    let library = model.library
    let ids = workers.map(library.books.count, batch: 1024) {
      Digest(of: library.books[$0].id.text)
    }
    let groups = GroupKind.allCases.map { Self.versions(ofGroups: $0, in: library) }
    let batches = Workers.batches(of: 256, in: ids.count)
    books = workers.map(batches.count) {
      Self.versions(ofBooks: batches[$0], ids: ids, groups: groups, in: model)
    }.flatMap { $0 }
    (self.ids, self.groups) = (ids, groups)
    let (facts, notes) = (books.map { $0.facts }, books.map { $0.notes })
    allBooks = (Digest(of: facts).low, Digest(of: notes).high)
    templates = model.theme.templates.reduce(into: [:]) {
      $0[$1.key] = Digest(of: $1.key.rawValue).low &+ $1.value.digest.low
    }
    present = Set(
      facts + notes + books.map(\.related) + groups.joined().map(\.size) + templates.values
        + [allBooks.facts, allBooks.notes])

    var bytes = model.settings.source
    bytes.append(word: Path.executable?.status?.stamp ?? .random(in: .min ... .max))
    for name in TemplateName.fragments { bytes.append(word: templates[name] ?? 0) }
    let menu = model.theme.menu.flatMap { [$0.title, $0.route.path] }
    let base = model.settings.baseURL?.string ?? ""
    for text in [base, model.time(of: nil), model.theme.strings.json] + menu {
      bytes.append(sized: text)
    }
    environment = Digest(of: bytes)
  }

  package func holds(_ versions: [UInt64]) -> Bool { versions.allSatisfy(present.contains) }

  /// What a record in a template's context stands for, whatever its index in this build.
  func key(of record: Record) -> UInt64 {
    switch TemplateContext.Subject(record) {
    case .book(let index), .file(_, ofBook: let index), .fragment(let index): ids[index].low
    case .group(let kind, let index): groups[Int(kind.rawValue)][index].name
    case .page: 0
    }
  }

  private static func versions(
    ofBooks indices: Range<Int>, ids: [Digest], groups: [[(name: UInt64, size: UInt64)]],
    in model: SiteModel
  ) -> [BookVersions] {
    let groupings = GroupKind.allCases.map { model.library[$0] }
    var buffer: [UInt8] = []
    return indices.map { index in
      let book = model.library.books[index]
      func version(_ part: UInt64, _ write: (inout [UInt8]) -> Void) -> UInt64 {
        buffer.removeAll(keepingCapacity: true)
        buffer.append(word: ids[index].low &+ part)
        write(&buffer)
        return Digest(of: buffer).low
      }
      let facts = version(0) { bytes in
        bytes.append(sized: book.id.slug)
        bytes.append(factsOf: book.record)
        // It decides what a download is called.
        bytes.append(flag: book.record.formerTitles.isEmpty)
        model.assets.appendVersion(ofBook: index, to: &bytes)
        for kind in groupings.indices {
          groupings[kind].forEachGroup(ofBook: index) { bytes.append(word: groups[kind][$0].name) }
        }
      }
      let notes = version(1) { bytes in
        bytes.append(notes: book.record.notes)
        if let html = model.markdown.linkedNotes[index] { bytes += html }
      }
      let related = version(2) { bytes in
        let neighbours = model.library.neighbours(ofBook: index)
        bytes.append(word: neighbours.previous.map { ids[$0].low } ?? 0)
        bytes.append(word: neighbours.next.map { ids[$0].low } ?? 0)
        for other in model.related(toBook: index) { bytes.append(word: ids[other].low) }
      }
      return BookVersions(facts: facts, notes: notes, related: related)
    }
  }

  private static func versions(ofGroups kind: GroupKind, in library: Library) -> [(
    name: UInt64, size: UInt64
  )] {
    let grouping = library[kind]
    let groups = grouping.groups
    let names = groups.indices.map {
      Digest(of: groups[$0].name).low
        ^ (groups[$0].isInverted ? Digest(of: groups[$0].sortName).high : 0)
    }
    return groups.indices.map { index in
      let key = Digest(of: groups[index].slug).high &+ UInt64(kind.rawValue) << 56
      // With those above it, under which its books are found too.
      let name = grouping.ancestors(of: index).reduce(names[index]) { $0 &+ names[$1] }
      return (key &+ name, key &+ UInt64(groups[index].books.count))
    }
  }
}
