import Bytes
import Catalog
import Documents
import Platform

/// The files of a folder that make one book: those with one stem, or an audiobook's tracks.
struct FolderBook: Sendable {
  /// A file as it was listed, and the file to read and publish for it.
  typealias File = (listed: Path, real: Path)

  /// Its folder and its name, with no extension.
  let stem: Path
  var files: [File]
  /// The folder that is named for it, if it is an audiobook that has one.
  var ownFolder: Path?
  /// The names of its tracks, each of which was once read as a book.
  var trackNames: [String] = []
  var cover: File?
  var sidecar: File?
  /// Whether it is alone in a folder with a `metadata.opf`, as in a copy of a Calibre library.
  var isAsInCalibre = false

  /// The files that state facts, the most trusted first.
  var sources: [File] {
    (sidecar.map { [$0] } ?? [])
      + BookFormat.all(with: .facts).compactMap { format in
        files.first { $0.real.fileExtension == format.fileExtension }
      }
  }

  /// - Parameters:
  ///   - root: The folder that was named as a source.
  ///   - isShelf: Whether `root` is known not to be one book's own.
  static func all(files: [File], companions: [File], root: Path, isShelf: Bool) -> [FolderBook] {
    let separate = merged(files.map { FolderBook(stem: stem(of: $0.listed), files: [$0]) })
    let books = joiningTracks(in: separate, root: root, isShelf: isShelf)
    guard !companions.isEmpty else { return books }
    let byName = Dictionary(companions.map { ($0.listed.string.lowercased(), $0) }) { $1 }
    let population = Dictionary(
      books.map { ($0.ownFolder ?? $0.stem.parent, 1) }, uniquingKeysWith: +)
    return books.map { $0.accompanied(by: byName, isAlone: population[$0.stem.parent] == 1) }
  }

  /// Kobo's copy of `Emma.epub` is `Emma.kepub.epub`.
  private static func stem(of path: Path) -> Path {
    guard BookFormat(fileName: path.name) != nil else { return path }
    let stem = path.parent / path.stem
    let hasTwoExtensions =
      path.fileExtension == "zip" || (path.fileExtension == "epub" && stem.fileExtension == "kepub")
    return hasTwoExtensions ? path.parent / stem.stem : stem
  }

  private static func merged(_ parts: [FolderBook]) -> [FolderBook] {
    var books: [FolderBook] = []
    // Unlike paths, strings are equal whichever way their accents are written.
    var places: [String: Int] = [:]
    for part in parts {
      guard let place = places[part.stem.string] else {
        places[part.stem.string] = books.count
        books.append(part)
        continue
      }
      books[place].files += part.files
      books[place].trackNames += part.trackNames
      books[place].ownFolder = books[place].ownFolder ?? part.ownFolder
    }
    return books
  }

  private static func joiningTracks(in books: [FolderBook], root: Path, isShelf: Bool)
    -> [FolderBook]
  {
    let audio = books.filter {
      $0.files.allSatisfy { BookFormat(fileName: $0.listed.name)?.medium == .audio }
    }
    let whole = audio.filter { $0.files[0].listed.fileExtension == "m4b" }
    let audiobooks = Audiobook.all(
      among: audio.map(\.stem), wholeBooks: Set(whole.map(\.stem)), shelf: isShelf ? root : nil)
    guard !audiobooks.isEmpty else { return books }
    var waiting = Dictionary(books.map { ($0.stem, $0) }) { first, _ in first }
    var joined: [Path: FolderBook] = [:]
    for audiobook in audiobooks {
      // The root may itself be a disc, and nothing above it is the book's.
      let folder = audiobook.folder.isInside(root) ? audiobook.folder : root
      let named = folder / (audiobook.title ?? audiobook.folder.name)
      let isOwnFolder = audiobook.title == nil && waiting[named] == nil
      joined[audiobook.tracks[0]] = FolderBook(
        stem: isOwnFolder && folder != root ? folder : named,
        files: audiobook.tracks.flatMap { waiting.removeValue(forKey: $0)?.files ?? [] },
        ownFolder: audiobook.title == nil ? folder : nil, trackNames: audiobook.tracks.map(\.name))
    }
    return merged(books.compactMap { joined[$0.stem] ?? waiting[$0.stem] })
  }

  /// Finds the book's image and its OPF file, which may have general names if it is alone.
  private func accompanied(by companions: [String: File], isAlone: Bool) -> FolderBook {
    func find(_ stems: [Path], _ extensions: [String]) -> File? {
      stems.flatMap { stem in extensions.map { "\(stem.string).\($0)".lowercased() } }
        .lazy.compactMap { companions[$0] }.first
    }
    func general(_ names: String...) -> [Path] {
      (ownFolder ?? (isAlone ? stem.parent : nil)).map { folder in names.map { folder / $0 } } ?? []
    }
    var book = self
    let stems = [stem, files[0].listed.parent / files[0].listed.stem] + general(stem.name)
    book.cover = find(stems + general("cover", "folder"), FolderListing.imageExtensions)
    let metadata = find(general("metadata"), ["opf"])
    book.sidecar = find(stems, ["opf"]) ?? metadata
    book.isAsInCalibre = metadata != nil && ownFolder == nil
    return book
  }
}
