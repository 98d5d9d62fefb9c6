import Catalog
import Rendering
import Search
import Workspace

/// A setting that makes a site smaller.
enum Saving: String, CaseIterable, Sendable {
  case fullText = "full_text: false"
  case reader = "reader: false"
  case mirror = "mirror: false"

  /// Every combination, from the one that gives up least.
  static let combinations: [[Saving]] = [
    [.fullText], [.reader], [.mirror], [.fullText, .reader], [.fullText, .mirror],
    [.reader, .mirror], allCases,
  ]

  /// The paths that a site would lack with this setting. It may lack a few more, such as a cover
  /// that came out of a mirrored book.
  func removedPaths(among files: [MeasuredFile], of model: SiteModel) -> Set<String> {
    let isRemoved =
      switch self {
      case .fullText: Self.textIndex(among: files, of: model)
      case .reader: Self.readers(of: model)
      case .mirror: Self.mirroredBooks(of: model)
      }
    return Set(files.lazy.map(\.path).filter(isRemoved))
  }

  private typealias PathTest = (String) -> Bool

  private static func textIndex(among files: [MeasuredFile], of model: SiteModel) -> PathTest {
    let segments = Set(model.textSegments.map(\.path))
    let companions = Set(files.filter { segments.contains($0.path) }.flatMap(\.companions))
    return { segments.contains($0) || companions.contains(OutputFile.key(for: $0)) }
  }

  private static func readers(of model: SiteModel) -> PathTest {
    let folders = ["read/"] + [model.assets.pdfJS?.folder.path].compactMap(\.self)
    return { folders.contains(where: $0.hasPrefix) }
  }

  /// With their readers, for the books that have no file of their own.
  private static func mirroredBooks(of model: SiteModel) -> PathTest {
    var copies: Set<String> = []
    var readers: Set<String> = []
    for (book, files) in zip(model.library.books, model.assets.files) where files.isAnyStored {
      copies.formUnion(files.filter { !$0.source.isLocal }.compactMap { $0.copy?.route.path })
      if !files.contains(where: \.source.isLocal) { readers.insert(Route.reader(book.id, "").path) }
    }
    return { path in
      copies.contains(path)
        || readers.contains(path.split(separator: "/").prefix(2).joined(separator: "/") + "/")
    }
  }
}
