import Bytes
import Catalog
import Diagnostics
import Documents
import Images
import Platform
import Text

/// The files of a folder that make one book: those with one stem, or an audiobook's tracks.
struct FolderBook: Sendable {
  /// A file as it was listed, and the file to read and publish for it.
  typealias File = (listed: Path, real: Path)

  /// Its folder and its name, with no extension.
  let stem: Path
  var files: [File]
  /// The folder that is named for it, if it is an audiobook that has one.
  var ownFolder: Path?
  /// Names that have ids of their own when less is known: its tracks', or a comic's file's.
  var otherNames: [String] = []
  var cover: File?
  var sidecar: File?
  /// Whether it is alone in a folder with a `metadata.opf`, as in a copy of a Calibre library.
  var isAsInCalibre = false
  /// What each of `sources` says, once they have been read.
  var facts: [DocumentFacts?] = []

  /// The files that state facts, the most trusted first.
  var sources: [File] {
    let formats = files.map { BookFormat(named: $0.real.name) }
    return (sidecar.map { [$0] } ?? [])
      + BookFormat.all(with: .facts).compactMap { format in
        formats.firstIndex { $0?.isSame(as: format) == true }.map { files[$0] }
      }
  }

  var hasSeveralTracks: Bool {
    let audio = files.filter { BookFormat(fileName: $0.listed.name)?.medium == .audio }
    return Set(audio.map { $0.listed.parent / $0.listed.stem }).count > 1
  }

  /// The names of the folders above it that may be tags, from the top.
  func folderNames(below root: Path) -> [String] {
    let names = (stem.parent.relative(to: root) ?? "").utf8.split(separator: UInt8(ascii: "/"))
      .map { String(utf8: $0).composed.singleLine }
    // Calibre's folders are "Author/Title (number)".
    return names.dropLast(isAsInCalibre && names.last?.hasSuffix(")") == true ? 2 : 0)
  }

  /// The book itself, and then each of its files that says that it is another book.
  func separated(by maker: inout RecordMaker) -> [FolderBook] {
    // A file of facts beside them is the owner's word that they are one.
    guard sidecar == nil, facts.count(where: { $0?.decidesID == true }) > 1 else { return [self] }
    let stated = facts.map { facts in
      facts.map {
        maker.record(from: [$0], titlePage: nil, fileStem: "", location: SourceLocation(stem))
      }
    }
    var books = [self]
    for (index, source) in sources.enumerated().dropFirst().reversed() {
      guard let first = stated[0], let other = stated[index], first.isPlainlyNot(other) else {
        continue
      }
      books[0].files.removeAll { $0 == source }
      let own = books[0].facts.remove(at: index)
      books.insert(FolderBook(stem: stem, files: [source], facts: [own]), at: 1)
    }
    return books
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
    guard BookFormat(fileName: path.name) != nil || !path.isFolder else { return path }
    let stem = path.parent / path.stem
    let hasTwoExtensions =
      BookFormat(fileName: path.name)?.fileExtension == "fb2.zip"
      || (path.fileExtension == "epub" && stem.fileExtension == "kepub")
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
      books[place].otherNames += part.otherNames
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
        ownFolder: audiobook.title == nil ? folder : nil, otherNames: audiobook.tracks.map(\.name))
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
    book.cover = find(stems + general("cover", "folder"), Cover.endings)
    let metadata = find(general("metadata"), ["opf"])
    book.sidecar = find(stems, ["opf"]) ?? metadata
    book.isAsInCalibre = metadata != nil && ownFolder == nil
    return book
  }
}

extension BookRecord {
  /// A PDF's title is often a draft's name, and its author a computer's account, so both files must
  /// state both, and what differs must be more than that.
  fileprivate func isPlainlyNot(_ other: BookRecord) -> Bool {
    let both = [self, other]
    guard both.allSatisfy({ !$0.authors.isEmpty && !$0.title.looksLikeFileName }) else {
      return false
    }
    let names = both.map { BookName(title: $0.title, subtitle: $0.subtitle, authors: $0.authors) }
    return names[0].likeness(to: names[1]) == .different
      && (!names[0].agrees(with: names[1]) || both.allSatisfy { $0.authors[0].contains(" ") })
  }
}
