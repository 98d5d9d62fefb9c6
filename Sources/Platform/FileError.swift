import Bytes

/// A system call that failed on a file, or a file past one of hbsite's limits.
package struct FileError: Error, Sendable {
  package enum Limit: Sendable {
    case size(bytes: Int)
    case folderDepth(Int)
  }

  /// What was tried, as a verb that follows "cannot".
  package let action: String
  package let path: Path
  package let code: Int32
  private var limit: Limit?

  package init(_ action: String, _ path: Path, code: Int32 = errno) {
    self.action = action
    self.path = path
    self.code = code
    // Any other failure may pass without a change to the file.
    if !isMissing, code != EEXIST { InputRecorder.noteUnrepeatable() }
  }

  package init(_ path: Path, isOver limit: Limit) {
    switch limit {
    case .size: self.init("read", path, code: EFBIG)
    case .folderDepth: self.init("list", path, code: ENAMETOOLONG)
    }
    self.limit = limit
  }

  package var isMissing: Bool { code == ENOENT || code == ENOTDIR }

  package var problem: String {
    switch limit {
    case .size(let bytes): "this file is over the limit of \(bytes.asSizeLimit)"
    case .folderDepth(let depth): "the folders in this one nest more than \(depth) deep"
    case nil: "cannot \(action) it: \(String(cString: strerror(code)).lowercased())"
    }
  }

  package var remedy: String {
    switch code {
    case ENOENT, ENOTDIR, ELOOP: "check the path"
    case EACCES, EPERM, EROFS: "check its permissions and those of its folder"
    case ENOSPC, EDQUOT: "free some space and try again"
    case EISDIR: "name a file, not a folder"
    case EFBIG: "use a smaller file"
    case EEXIST, ENOTEMPTY: "move what is there out of the way"
    case ENAMETOOLONG: "use a shorter path"
    default: "check the disk and try again"
    }
  }
}
