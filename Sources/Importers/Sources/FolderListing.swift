import Bytes
import Catalog
import Diagnostics
import Documents
import Images
import Platform

/// What a folder of books holds at any depth, and what in it is not read.
struct FolderListing {
  /// Book files, and folders that are unzipped EPUBs.
  private(set) var books: [Path] = []
  /// Images and OPF files, which a book beside them may take.
  private(set) var companions: [Path] = []
  private(set) var others: [Path] = []

  private let folder: Path
  private let formats: [String]
  /// Bins, thumbnails, earlier versions and conflicting copies, each by its name.
  private var leftovers: Set<String> = []

  /// - Parameter formats: Further endings that are books.
  init(
    _ folder: Path, formats: [String] = [], excluding exclusions: Exclusions? = nil,
    log: DiagnosticLog
  )
    throws(Diagnostic)
  {
    self.folder = folder
    self.formats = formats
    var leftovers: Set<String> = []
    let files = try diagnosing(
      folder.visibleFiles(includingBrokenLinks: true) { path in
        if exclusions?.pattern(excluding: path, isFolder: true, below: folder) != nil {
          return true
        }
        // A site that was built inside the folder has copies of the books.
        if (path / Path.outputRecordName).isFile { return true }
        guard Self.systemFolders.contains(path.name.lowercased()) else { return false }
        leftovers.insert(path.name)
        return true
      }
    ).filter { exclusions?.pattern(excluding: $0, isFolder: false, below: folder) == nil }
    self.leftovers = leftovers
    let unzipped = Self.unzippedEPUBs(among: files, in: folder)
    for path in files {
      if let book = unzipped.isEmpty ? nil : Self.ancestor(of: path, among: unzipped) {
        if books.last != book { books.append(book) }
      } else if path.status == nil {
        log.report(Self.diagnostic(aboutBrokenLink: path))
      } else {
        add(path)
      }
    }
  }

  /// Without conflicting copies, since the copy of a draft may not be marked as one.
  var markdownFiles: [Path] {
    others.filter {
      ["md", "markdown", "mdx"].contains($0.fileExtension)
        && !Self.isConflictingCopy($0.name.lowercased())
    }
  }

  /// Names the kinds of file that no book has taken; nil if there are none.
  func notice(unusedCompanions: [Path]) -> Diagnostic? {
    let kinds = Dictionary(grouping: others + unusedCompanions, by: \.fileExtension)
    let counts = kinds.sorted { ($1.value.count, $0.key) < ($0.value.count, $1.key) }.map {
      kind, files -> String in
      if files.count == 1 { return files[0].name.quoted }
      return kind.isEmpty
        ? "\(files.count.counting("file")) with no extension"
        : files.count.counting(".\(kind) file")
    }
    let lists = [counts, leftovers.sorted().map(\.quoted)].filter { !$0.isEmpty }.map {
      $0.prefix(20).joined(separator: ", ") + ($0.count > 20 ? " and others" : "")
    }
    guard !lists.isEmpty else { return nil }
    let readable = kinds.keys.filter { BookFormat(named: "." + $0)?.mustBeNamed == true }
    let setting = (formats + readable.sorted()).distinct(by: \.self).elements.joined(
      separator: ", ")
    return .notice(
      "these are not read as books: \(lists.joined(separator: ", "))", at: SourceLocation(folder),
      remedy: "to publish one, give it to \"hbsite add\", or name it under \"files\" in a catalog"
        + (readable.isEmpty
          ? "" : "; to publish all the documents, put \"formats: [\(setting)]\" in hbsite.yaml"))
  }

  private mutating func add(_ path: Path) {
    let name = path.name.lowercased()
    if path.isListedAsBook(formats: formats) {
      // The copy of a private book would be published as a book of its own.
      if Self.isConflictingCopy(name) { leftovers.insert(path.name) } else { books.append(path) }
    } else if Self.isCompanion(path) {
      companions.append(path)
    } else if !["thumbs.db", "desktop.ini", "icon\r"].contains(name) {
      others.append(path)
    }
  }

  private static func isCompanion(_ path: Path) -> Bool {
    path.fileExtension == "opf" || Cover.endings.contains(path.fileExtension)
  }

  /// As Syncthing, Dropbox, Nextcloud and Synology Drive name the loser of two edits.
  private static func isConflictingCopy(_ name: String) -> Bool {
    name.contains("conflict")
      && [
        ".sync-conflict-", "conflicted copy", "(case conflict", "_conflict-2", "copia en conflicto",
      ]
      .contains(where: name.contains)
      || name.hasPrefix("~$") || (name.contains("_conflict.") && name.digitRuns.count > 3)
  }

  /// Unless its name shows another kind of file, the link may have led to a book or to a folder.
  private static func diagnostic(aboutBrokenLink path: Path) -> Diagnostic {
    let kind = path.fileExtension
    let isOtherFile =
      BookFormat(fileName: path.name) == nil && (2...4).contains(kind.count)
      && kind.allSatisfy(\.isLetter)
    let (problem, remedy) = (
      "this link leads to nothing that can be read", "put back what it led to, or remove the link"
    )
    return isOtherFile
      ? .warning(problem, at: SourceLocation(path), remedy: remedy)
      : .error(problem + ", so books may be missing", at: SourceLocation(path), remedy: remedy)
  }

  /// A folder that holds other books too is no EPUB, whatever was unzipped into it.
  private static func unzippedEPUBs(among files: [Path], in folder: Path) -> Set<Path> {
    var roots = Set(
      files.filter { $0.string.hasSuffix("/META-INF/container.xml") }.map(\.parent.parent))
    roots.remove(folder)
    guard !roots.isEmpty else { return [] }
    for path in files {
      guard let medium = BookFormat(fileName: path.name)?.medium,
        medium == .pdf || medium == .document,
        let root = ancestor(of: path, among: roots), root.fileExtension != "epub"
      else { continue }
      roots.remove(root)
    }
    return roots
  }

  /// The outermost.
  private static func ancestor(of path: Path, among folders: Set<Path>) -> Path? {
    Array(sequence(first: path.parent) { $0 == $0.parent ? nil : $0.parent }).last(
      where: folders.contains)
  }

  /// Where systems keep deleted files, thumbnails and versions. Most others begin with a dot.
  private static let systemFolders: Set = [
    "#recycle", "#snapshot", "#synorecycle", "@eadir", "@sharebin", "@sharesnap", "@tmp",
    "@synologydrive", "@recycle", "@recycle.bin", "@recently-snapshot", "@__thumb", "@transcode",
    "~snapshot", "trashbox", "$recycle.bin", "recycler", "recycled", "recycle bin", "filehistory",
    "system volume information", "found.000", "__macosx", "backups.backupdb",
    "network trash folder", "temporary items", "trash", "lost+found", "files_trashbin",
    "files_versions", "_gsdata_",
  ]
}

extension Path {
  /// The file in which an output folder lists what hbsite wrote there.
  package static let outputRecordName = ".hbsite-record"

  /// Whether a folder of books takes this file for one. It passes over some that are books once named.
  ///
  /// - Parameter formats: Further endings that are books.
  package func isListedAsBook(formats: [String]) -> Bool {
    let name = name.lowercased()
    // A Kindle's clippings are its owner's notes.
    return BookFormat(fileName: name) != nil
      || (formats.contains(fileExtension) && name != "my clippings.txt")
  }
}
