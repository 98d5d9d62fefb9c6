import Catalog
import Images
import Mustache
import Platform
import Theme
import Workspace

/// Rendering's only way to the books and the templates. It records each part that is read, so that
/// the next build can tell whether an output would come out the same. Each thread has its own.
final class ModelReader {
  private let model: SiteModel
  private let cache: RenderCache
  private let slots: DependencySlots
  /// By `GroupKind`.
  private let groupings: [Grouping]
  @exclusivity(unchecked) private var dependencies: [Dependency] = []

  init(model: SiteModel, cache: RenderCache) {
    self.model = model
    self.cache = cache
    slots = cache.slots
    groupings = GroupKind.allCases.map { model.library[$0] }
  }

  // MARK: What every output depends on

  var settings: Settings { model.settings }
  var strings: Strings { model.theme.strings }
  var menu: [MenuItem] { model.theme.menu }
  var tagRules: TagRules { model.library.tagRules }

  func time(of date: CalendarDate?) -> String { model.time(of: date) }

  // MARK: One book

  func book(_ index: Int) -> Book {
    record(slots.book(index, .facts))
    return model.library.books[index]
  }

  func files(ofBook index: Int) -> [BookFile] {
    record(slots.book(index, .facts))
    return model.assets.files[index]
  }

  func cover(ofBook index: Int) -> Cover? {
    record(slots.book(index, .facts))
    return model.assets.covers[index]
  }

  func readable(ofBook index: Int) -> Readable? {
    record(slots.book(index, .facts))
    return model.assets.readables[index]
  }

  func hasViewer(book index: Int) -> Bool {
    record(slots.book(index, .facts))
    return model.assets.hasViewer(index)
  }

  func groups(_ kind: GroupKind, ofBook index: Int) -> [Int] {
    record(slots.book(index, .facts))
    var groups: [Int] = []
    groupings[Int(kind.rawValue)].forEachGroup(ofBook: index) { groups.append($0) }
    return groups
  }

  func names(_ kind: GroupKind, ofBook index: Int) -> [String] {
    record(slots.book(index, .facts))
    return groupings[Int(kind.rawValue)].names(ofBook: index)
  }

  func prose(ofBook index: Int) -> BookProse {
    record(slots.book(index, .notes))
    record(slots.book(index, .facts))
    return cachedProse(ofBook: index)
  }

  /// Converts a book's notes ahead of their use, which is not yet a read.
  func prepareProse(ofBook index: Int) { _ = cachedProse(ofBook: index) }

  private func cachedProse(ofBook index: Int) -> BookProse {
    cache.prose.element(at: index) {
      let book = model.library.books[index]
      return BookProse(of: book, notes: model.markdown.notes(of: book, at: index))
    }
  }

  func related(toBook index: Int) -> [Int] {
    record(slots.book(index, .related))
    return model.related(toBook: index)
  }

  func neighbours(ofBook index: Int) -> VolumeNeighbours {
    record(slots.book(index, .related))
    return model.library.neighbours(ofBook: index)
  }

  // MARK: One group

  func name(of kind: GroupKind, _ index: Int) -> String {
    record(slots.group(kind, index, .name))
    return groupings[Int(kind.rawValue)].groups[index].name
  }

  /// Nil but for a person whose surname is known.
  func invertedName(of kind: GroupKind, _ index: Int) -> String? {
    record(slots.group(kind, index, .name))
    let kind = Int(kind.rawValue)
    return groupings[kind].groups[index].isInverted ? groupings[kind].groups[index].sortName : nil
  }

  func slug(of kind: GroupKind, _ index: Int) -> String {
    record(slots.group(kind, index, .name))
    return groupings[Int(kind.rawValue)].groups[index].slug
  }

  func link(to kind: GroupKind, _ index: Int) -> String {
    Route.link(to: kind, slug: slug(of: kind, index))
  }

  func size(of kind: GroupKind, _ index: Int) -> Int {
    record(slots.group(kind, index, .size))
    return groupings[Int(kind.rawValue)].groups[index].books.count
  }

  // MARK: The whole library

  /// Not for their notes, which `allNotes` gives.
  func allBooks() -> (library: Library, assets: BookAssets) {
    record(.allBooks)
    return (model.library, model.assets)
  }

  func allNotes() -> RenderedMarkdown {
    record(.allNotes)
    return model.markdown
  }

  // MARK: Templates

  /// - Parameter index: Into `TemplateName.allCases`.
  func template(_ index: Int) -> Template {
    record(slots.template(index))
    return model.theme.templates[index]
  }

  // MARK: The record

  func record(_ dependency: Dependency) {
    // Reads of one thing mostly come together, and a repeat that slips through does no harm.
    var index = dependencies.count
    while index > 0, index > dependencies.count - 4 {
      index -= 1
      if dependencies[index] == dependency { return }
    }
    dependencies.append(dependency)
  }

  /// The versions of what has been read since the last call.
  func takeVersions(from table: DependencyTable) -> [UInt64] {
    defer { dependencies.removeAll(keepingCapacity: true) }
    return dependencies.map { table[$0] }
  }

  /// What has been read, less a template and all that one book's facts stand for. That mostly leaves nothing.
  func takeDependencies(besidesBook index: Int, template: Dependency) -> [Dependency] {
    defer { dependencies.removeAll(keepingCapacity: true) }
    let facts = slots.book(index, .facts)
    dependencies.removeAll { $0 == template || $0 == facts }
    for kind in GroupKind.allCases where !dependencies.isEmpty {
      groupings[Int(kind.rawValue)].forEachGroup(ofBook: index) { group in
        dependencies.removeAll { $0 == slots.group(kind, group, .name) }
      }
    }
    return dependencies.isEmpty ? [] : dependencies.map { $0 }
  }
}
