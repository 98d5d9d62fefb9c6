import Bytes
import Caching
import Catalog
import Diagnostics
import Documents
import Importers
import Platform
import Text

/// Copies files into the site, under names that no other book has.
final class FileCopier {
  private let site: Path
  private let cache: Cache
  /// By folder. Files with one stem would be read as one book.
  private var takenStems: [Path: Set<String>] = [:]
  private(set) var copies: [Path] = []
  /// Each after the folder that holds it.
  private var newFolders: [Path] = []

  /// - Parameter site: With links resolved.
  init(site: Path, cache: Cache) {
    self.site = site
    self.cache = cache
  }

  /// Every file here is a book, which is for everyone unless something says otherwise.
  var books: Path { site / "Content/books" }
  /// A file here is published only with a book that names it, so neither a kill nor a lost line
  /// can make it public.
  var namedFiles: Path { site / "Content/files" }

  /// Gives the record files that the site may publish: its own where they are, or else copies.
  /// On failure no copy of this book is left.
  func takeFiles(of record: inout BookRecord) throws(Diagnostic) {
    let outside = record.localFiles.filter { $0.asFile(ofSite: site) == nil }
    let homes = Dictionary(zip(outside, places(for: outside, of: record))) { first, _ in first }
    try copy(homes)
    func moved(_ resource: Resource) -> Resource {
      resource.path.flatMap { homes[$0] ?? $0.asFile(ofSite: site) }.map(Resource.local) ?? resource
    }
    (record.pdf, record.cover) = (record.pdf.map(moved), record.cover.map(moved))
    record.files = record.files.map(moved)
  }

  /// The file itself if the site may publish it where it is, and otherwise a copy in `folder`.
  func take(_ file: Path, into folder: Path) throws(Diagnostic) -> Path {
    if let own = file.asFile(ofSite: site) { return own }
    let home = freePlaces(for: [file], named: file.stem, in: folder) { name in
      [folder / (name + file.name.dropFirst(file.stem.count))]
    }[0]
    try copy([file: home])
    return home
  }

  /// Takes back the copies, and the folders that were made for them.
  func removeCopies(from first: Int = 0) {
    for copy in copies[first...] { try? copy.removeFile() }
    for folder in newFolders.reversed() { _ = folder.removeFolderIfEmpty() }
    copies.removeSubrange(first...)
  }

  private func places(for files: [Path], of record: BookRecord) -> [Path] {
    guard let first = record.allFiles.compactMap(\.path).first(where: files.contains) else {
      return files
    }
    let folder = record.isPrivate ? namedFiles : books
    let endings = files.map { file in
      file == record.cover?.path
        ? file.fileExtension : record.format(of: .local(file)).fileExtension
    }
    // An audiobook's tracks get a folder of their own.
    let needsFolder = Set(endings).count < files.count
    // An EPUB that was a folder has been zipped under a name that means nothing.
    let isNamedForTitle = needsFolder || first.isInside(site / ".hbsite/v\(Cache.formatVersion)")
    let written =
      isNamedForTitle
      ? Slug.readable(record.title)
      : BookFormat(fileName: first.name) == nil ? first.name : first.stem
    let common = needsFolder ? Self.commonFolder(of: files) : folder
    return freePlaces(for: files, named: written, in: folder) { name in
      zip(files, endings).map { file, ending in
        needsFolder
          ? folder / name / (file.relative(to: common) ?? file.name) : folder / "\(name).\(ending)"
      }
    }
  }

  /// - Parameter places: Gives the files' places under a name.
  private func freePlaces(
    for files: [Path], named written: String, in folder: Path, places: (String) -> [Path]
  ) -> [Path] {
    if takenStems[folder] == nil {
      let names = (try? folder.names()) ?? []
      takenStems[folder] = Set(names.flatMap { [(folder / $0).stem.folded, $0.folded] })
      // One that stays is hidden, and does no harm.
      try? DraftFile.removeAbandoned(in: folder)
    }
    let stem = String(written.trimmingPrefix { $0 == "." }).trimmed.nonEmpty ?? "book"
    var number = 0
    while true {
      number += 1
      let name = number == 1 ? stem : "\(stem) \(number)"
      let homes = places(name)
      // What an interrupted run has copied is used again.
      let same = zip(files, homes).count(where: hasSameContent)
      guard homes.count(where: { $0.linkStatus != nil }) == same,
        same > 0 || takenStems[folder]?.contains(name.folded) != true
      else { continue }
      takenStems[folder]?.insert(name.folded)
      return homes
    }
  }

  private static func commonFolder(of files: [Path]) -> Path {
    files.reduce(files[0].parent) { common, file in
      sequence(first: common, next: \.parent).first(where: file.isInside) ?? common
    }
  }

  private func hasSameContent(_ file: Path, _ home: Path) -> Bool {
    guard let digest = (try? cache.identify(home))?.digest else { return false }
    return (try? cache.identify(file))?.digest == digest
  }

  /// A place that is taken is left as it is.
  func copy(_ homes: [Path: Path]) throws(Diagnostic) {
    let earlier = copies.count
    for (file, home) in homes where home.status == nil {
      do throws(FileError) {
        newFolders += sequence(first: home.parent, next: \.parent).prefix { $0.status == nil }
          .reversed()
        try home.parent.makeFolder()
        // Under a hidden name, half a copy is never taken for a book.
        let draft = DraftFile(in: takenStems.keys.first(where: home.isInside) ?? home.parent)
        try file.copy(to: draft.path)
        try draft.move(to: home)
        copies.append(home)
      } catch {
        removeCopies(from: earlier)
        throw Diagnostic(error)
      }
    }
  }
}
