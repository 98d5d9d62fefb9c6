import Bytes
import Catalog
import Diagnostics
import Images
import Mustache
import Platform
import Theme
import Workspace

/// Rendering's only way to the books and the templates. It records the version of each part that is
/// read, so that the next build can tell whether an output would come out the same. Each thread has
/// its own.
final class ModelReader {
  private let model: SiteModel
  private let cache: RenderCache
  /// Nil where nothing that is rendered will be kept.
  private let table: DependencyTable?
  /// By `GroupKind`.
  private let groupings: [Grouping]
  @exclusivity(unchecked) private var versions: [UInt64] = []
  @exclusivity(unchecked) private var renderedNotes: [Int: [UInt8]] = [:]

  init(_ cache: RenderCache) {
    (self.cache, model, table) = (cache, cache.model, cache.dependencies)
    groupings = GroupKind.allCases.map { cache.model.library[$0] }
  }

  // MARK: What every output depends on

  var settings: Settings { model.settings }
  var strings: Strings { model.theme.strings }
  var menu: [MenuItem] { model.theme.menu }
  var tagRules: TagRules { model.library.tagRules }

  func time(of date: CalendarDate?) -> String { model.time(of: date) }

  // MARK: One book

  func book(_ index: Int) -> Book { model.library.books[recorded(index)] }
  func files(ofBook index: Int) -> [BookFile] { model.assets.files[recorded(index)] }
  func cover(ofBook index: Int) -> Cover? { model.assets.covers[recorded(index)] }
  func readable(ofBook index: Int) -> Readable? { model.assets.readables[recorded(index)] }
  func hasViewer(book index: Int) -> Bool { model.assets.hasViewer(recorded(index)) }

  func groups(_ kind: GroupKind, ofBook index: Int) -> [Int] {
    groupings[Int(kind.rawValue)].groups(ofBook: recorded(index))
  }

  func names(_ kind: GroupKind, ofBook index: Int) -> [String] {
    groupings[Int(kind.rawValue)].names(ofBook: recorded(index))
  }

  func notes(ofBook index: Int) -> [UInt8] {
    record(table?.books[index].notes)
    return cache.notes(ofBook: recorded(index), among: &renderedNotes)
  }

  func summary(ofBook index: Int) -> String {
    record(table?.books[index].notes)
    return cache.summary(ofBook: recorded(index), among: &renderedNotes)
  }

  /// Converts the notes of the next few pages ahead of their use, which is not yet a read.
  func prepareNotes(ofBooks books: [Int]) {
    renderedNotes.removeAll(keepingCapacity: true)
    for book in books {
      _ = cache.notes(ofBook: book, among: &renderedNotes)
      _ = cache.summary(ofBook: book, among: &renderedNotes)
    }
  }

  func related(toBook index: Int) -> [Int] {
    record(table?.books[index].related)
    return model.related(toBook: index)
  }

  func neighbours(ofBook index: Int) -> VolumeNeighbours {
    record(table?.books[index].related)
    return model.library.neighbours(ofBook: index)
  }

  // MARK: One group

  func name(of kind: GroupKind, _ index: Int) -> String {
    groupings[Int(kind.rawValue)].groups[index].name
  }

  /// Nil but for a person whose surname is known.
  func invertedName(of kind: GroupKind, _ index: Int) -> String? {
    let kind = Int(kind.rawValue)
    return groupings[kind].groups[index].isInverted ? groupings[kind].groups[index].sortName : nil
  }

  func slug(of kind: GroupKind, _ index: Int) -> String {
    groupings[Int(kind.rawValue)].groups[index].slug
  }

  func size(of kind: GroupKind, _ index: Int) -> Int {
    record(table?.groups[Int(kind.rawValue)][index].size)
    return groupings[Int(kind.rawValue)].groups[index].books.count
  }

  // MARK: The whole library

  /// Not for their notes, which `allNotes` gives.
  func allBooks() -> (library: Library, assets: BookAssets) {
    record(table?.allBooks.facts)
    return (model.library, model.assets)
  }

  func allNotes() -> RenderedMarkdown {
    record(table?.allBooks.notes)
    return model.markdown
  }

  /// With the version for whoever uses it to record; none for a fragment's.
  func template(_ name: TemplateName) throws(Diagnostic) -> (Template, version: UInt64?) {
    guard let template = model.theme.templates[name] else {
      throw .bug("no generator lists the template \(name.rawValue.quoted)")
    }
    return (template, TemplateName.fragments.contains(name) ? nil : table?.templates[name])
  }

  // MARK: The record

  /// Records that a book's facts are read, and gives its index back.
  private func recorded(_ book: Int) -> Int {
    record(table?.books[book].facts)
    return book
  }

  func record(_ version: UInt64?) {
    guard let version else { return }
    // Reads of one thing mostly come together, and a repeat that slips through does no harm.
    for index in max(0, versions.count - 4)..<versions.count where versions[index] == version {
      return
    }
    versions.append(version)
  }

  /// What has been read since the last call.
  func takeVersions() -> [UInt64] {
    defer { versions.removeAll(keepingCapacity: true) }
    return versions.exactCopy
  }
}
