import Bytes
import Catalog
import Diagnostics
import Platform

extension Visibility.Mark {
  /// For a file in a folder such as `Private`, or with a name such as `Exam (draft).pdf`.
  ///
  /// - Parameter root: What the owner has named as a source, so that its own name says nothing.
  package init?(inNamesOf file: Path, below root: Path) {
    guard file != root, file.isInside(root) else { return nil }
    for path in sequence(first: file, next: { $0.parent == root ? nil : $0.parent }) {
      let isFolder = path != file
      let effect = isFolder ? Effect(ofFolder: path.name) : Effect(inBracketsOf: path.stem)
      // Calibre names a book's folder after its title.
      guard let effect, !isFolder || !(path / "metadata.opf").isFile else { continue }
      let evidence = isFolder ? "it is in the folder" : "its file is called"
      self.init(effect, "\(evidence) \(path.name.quoted)", at: SourceLocation(path), in: nil)
      return
    }
    return nil
  }
}

extension Visibility.Mark.Effect {
  /// For a folder or a sheet.
  init?(ofFolder name: String) {
    let bare = name.words.filter { !PrivacyWords.folderFillers.contains($0) }.joined()
    // Only its accent tells the French "caché" from a cache.
    if PrivacyWords.folders.contains(bare), !name.lowercased().hasPrefix("cache") {
      self = .hides
    } else if let effect = Self(ofLabel: bare) ?? Self(inBracketsOf: name) {
      self = effect
    } else {
      return nil
    }
  }

  /// A bare name is a title, as in `The Secret.pdf`. A mark is set off by brackets or a dash.
  fileprivate init?(inBracketsOf name: String) {
    guard name.utf8.contains(where: "([-".utf8.contains) else { return nil }
    let bracketed = name.split(omittingEmptySubsequences: false, whereSeparator: "([".contains)
      .dropFirst().map { String($0.prefix { $0 != ")" && $0 != "]" }) }
    // "James Patterson - Private" is an author and a title, but "Exam - DRAFT" is not.
    let parts = name.split(separator: " - ").map(String.init)
    let shouted = parts.filter { $0 == $0.uppercased() || PrivacyWords.isPhrase($0.squeezed) }
    guard
      (bracketed + (parts.count > 1 ? shouted : [])).contains(where: {
        PrivacyWords.withholds($0.squeezed)
      })
    else { return nil }
    self = .hides
  }
}

extension [BookRecord] {
  /// Marks each book that has a file with a telling path, or one that is excluded.
  ///
  /// - Parameters:
  ///   - roots: The source's folder, then the site's.
  ///   - namesAreMarks: False where a program has named the folders after authors and titles.
  mutating func addMarksOfPaths(
    below roots: [Path], isFolderSource: Bool, namesAreMarks: Bool, exclusions: Exclusions?
  ) {
    let allRoots = roots.flatMap { [$0, $0.resolved] }
    for index in indices
    where isFolderSource || !self[index].files.isEmpty || self[index].pdf?.isLocal == true {
      // A link is listed under one name, and leads to another.
      let listed = isFolderSource ? [Path(self[index].location.file)] : []
      for path in (listed + self[index].allFiles.compactMap(\.path)).distinct(by: \.self).elements {
        guard let root = allRoots.first(where: path.isInside) else { continue }
        let named = namesAreMarks ? Visibility.Mark(inNamesOf: path, below: root) : nil
        guard let mark = named ?? exclusions?.mark(of: path, below: root) else { continue }
        self[index].visibility.add(mark)
      }
    }
  }
}
