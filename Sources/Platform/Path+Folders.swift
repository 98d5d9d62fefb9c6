extension Path {
  /// The system resolves a path in time that grows with the square of its depth.
  package static let folderDepthLimit = 100

  /// The names in this folder, hidden ones included, in byte order.
  package func names() throws(FileError) -> [String] {
    InputRecorder.note(self)
    guard let folder = opendir(string) else { throw FileError("list", self) }
    defer { closedir(folder) }
    var names: [String] = []
    while let entry = readdir(folder) {
      // An entry is only as long as its name, so the field must not be copied whole.
      let offset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
      let name = String(
        cString: (UnsafeRawPointer(entry) + offset).assumingMemoryBound(to: CChar.self))
      if name != ".", name != ".." { names.append(name) }
    }
    names.sort { $0.utf8.lexicographicallyPrecedes($1.utf8) }
    InputRecorder.note(names, in: self)
    return names
  }

  /// Every file at any depth, in a fixed order. Hidden names are passed over, and symbolic links
  /// are followed, but never into a folder twice.
  ///
  /// - Parameters:
  ///   - includingBrokenLinks: Whether to list the links that lead nowhere too.
  ///   - isSkipped: Whether to leave a folder below this one unopened.
  package func visibleFiles(
    includingBrokenLinks: Bool = false, skipping isSkipped: (Path) -> Bool = { _ in false }
  ) throws(FileError) -> [Path] {
    var files: [Path] = []
    var visited: Set<Path> = []
    var folders = [(path: self, depth: 0)]
    // Links wait, so that a folder reached both ways is listed under its own name.
    var linkedFolders: [(path: Path, depth: Int)] = []
    while let (folder, depth) = folders.popLast() ?? linkedFolders.popLast() {
      guard depth == 0 || !isSkipped(folder), visited.insert(folder.resolved).inserted else {
        continue
      }
      guard depth <= Self.folderDepthLimit else {
        throw FileError(self, isOver: .folderDepth(Self.folderDepthLimit))
      }
      for name in try folder.names() where name.utf8.first != UInt8(ascii: ".") {
        let path = folder / name
        switch try path.linkStatusIfPresent()?.kind {
        case .file: files.append(path)
        case .folder: folders.append((path, depth + 1))
        case .symbolicLink where path.isFile: files.append(path)
        case .symbolicLink where path.isFolder && !resolved.isInside(path.resolved):
          linkedFolders.append((path, depth + 1))
        case .symbolicLink where includingBrokenLinks && path.status == nil: files.append(path)
        default: continue
        }
      }
    }
    return files.sorted()
  }

  /// Like `linkStatus`, but nil only if nothing is there, and not if nobody may look.
  package func linkStatusIfPresent() throws(FileError) -> FileStatus? {
    var status = stat()
    if lstat(string, &status) == 0 { return FileStatus(status) }
    let code = errno
    if code == ENOENT || code == ENOTDIR { return nil }
    throw code == EACCES
      ? FileError("search", parent, code: code) : FileError("read", self, code: code)
  }

  /// Makes this folder and any that are missing above it.
  package func makeFolder() throws(FileError) {
    if mkdir(string, 0o777) == 0 { return }
    var code = errno
    if code == ENOENT, self != parent {
      try parent.makeFolder()
      if mkdir(string, 0o777) == 0 { return }
      code = errno
    }
    guard isFolder else { throw FileError("create", self, code: code) }
  }

  /// Removes this folder if nothing is in it, and says whether it did.
  @discardableResult
  package func removeFolderIfEmpty() -> Bool {
    rmdir(string) == 0
  }

  /// Removes this file, or this folder and all that is in it. Links are not followed.
  package func removeTree() throws(FileError) {
    guard linkStatus?.kind == .folder else { return try removeFile() }
    for name in try names() { try (self / name).removeTree() }
    guard removeFolderIfEmpty() else { throw FileError("remove", self) }
  }

  /// Makes a private folder among the system's temporary files. The caller removes it.
  package static func makeTemporaryFolder() throws(FileError) -> Path {
    let folder = Path(Environment["TMPDIR"] ?? "/tmp").resolved / "hbsite-\(uniqueName())"
    guard mkdir(folder.string, 0o700) == 0 else { throw FileError("create", folder) }
    return folder
  }
}
