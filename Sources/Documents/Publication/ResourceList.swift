import Bytes
import Caching
import Diagnostics
import Formats
import Images
import Synchronization

/// Names the files that a book's chapters load, and collects them from any thread.
final class ResourceList: Sendable {
  private enum State {
    case ready(Publication.Resource.Source)
    case unconvertedSVG(entry: String)
    case uncleanable(entry: String)
    case failed(DocumentError)
  }

  static let folder = "res/"

  private let book: Digest
  private let archive: ZipArchive
  /// By name within `folder`.
  private let states = Mutex<[String: State]>([:])

  init(of book: StoredFile, in archive: ZipArchive) {
    self.book = book.digest
    self.archive = archive
  }

  /// - Returns: Its name within `folder`, which holds nothing that the book chose. Nil for an
  ///   image whose metadata cannot be removed.
  func add(_ entry: String, type: ResourceType) -> String? {
    let name = Digest(of: book.hex + entry).hex(digits: 16) + "." + type.fileExtension
    let state = states.withLock { $0[name] } ?? examine(entry, kind: type.kind)
    states.withLock { $0[name] = $0[name] ?? state }
    if case .uncleanable = state { return nil }
    return name
  }

  /// - Returns: Its name within `folder`.
  func add(styleSheet css: [UInt8]) -> String {
    let name = Digest(of: css).hex(digits: 16) + ".css"
    states.withLock { $0[name] = .ready(.converted(css)) }
    return name
  }

  /// Gives a publication all that was added, and what its SVG images load in turn.
  func add(
    to publication: inout Publication,
    convertingSVG convert: (String) throws(DocumentError) -> [UInt8]
  ) throws(DocumentError) {
    var seen: Set<String> = []
    var uncleanable: [String] = []
    while case let added = states.withLock({ $0 }).filter({ !seen.contains($0.key) }),
      !added.isEmpty
    {
      seen.formUnion(added.keys)
      try ConversionLimits.check(fileCount: seen.count)
      for (name, state) in added.sorted(by: { $0.key < $1.key }) {
        switch state {
        case .ready(let source):
          publication.resources.append(.init(name: Self.folder + name, source: source))
        case .unconvertedSVG(let entry):
          publication.resources.append(
            .init(name: Self.folder + name, source: .converted(try convert(entry))))
        case .uncleanable(let entry): uncleanable.append(entry)
        case .failed(let error): throw error
        }
      }
    }
    guard let first = uncleanable.min() else { return }
    publication.omissions.append(
      "has \(uncleanable.count.counting("image")) that the reader leaves out as damaged or of an unknown kind, such as \(first.quoted)"
    )
  }

  /// Damage must be found now, while the book can still be left as a download.
  private func examine(_ entry: String, kind: ResourceType.Kind) -> State {
    if kind == .svg { return .unconvertedSVG(entry: entry) }
    do {
      let content = try archive.part(entry, limit: ConversionLimits.resourceSize)
      guard kind == .image else { return .ready(.entry(entry)) }
      let isCleanable = (try? ImageMetadata.removed(from: content)) != nil
      return isCleanable ? .ready(.image(entry)) : .uncleanable(entry: entry)
    } catch {
      return .failed(error)
    }
  }
}
