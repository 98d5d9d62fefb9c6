import Bytes

/// A branch's history without any version of the site, made from what `git fast-export` wrote.
///
/// A commit that writes a record brings the site, and what it writes counts as the site's from then
/// on. Other people's commits keep their authors, dates, messages and files, and those from before
/// the site keep their ids too.
struct FilteredHistory {
  /// For `git fast-import`.
  private(set) var stream: [UInt8] = []
  /// As that stream names it; nil if no commit is left.
  private(set) var tip: String?

  /// - Parameter foreign: The paths that are not the site's, whichever commit wrote them.
  init(of export: [UInt8], keeping foreign: [String], as reference: String) {
    let kept = Set(foreign.map(\.quotedForGit))
    let records = Set(DeployRecord.names.map(\.quotedForGit))
    var sitePaths: Set<String> = []
    /// By mark. A commit that is dropped has its parent's.
    var successors: [String: String] = [:]
    var untouched: Set<String> = []
    var rest = export[...]
    while let commit = ExportedCommit(from: &rest) {
      let written = commit.changes.filter(\.isWrite).map(\.path)
      if written.contains(where: records.contains) {
        sitePaths.formUnion(written.filter { !kept.contains($0) })
      }
      let ofSite = commit.changes.count { sitePaths.contains($0.path) }
      let parents = commit.parents.map { successors[$0] }
      if ofSite == 0, commit.parents.allSatisfy(untouched.contains) {
        untouched.insert(commit.mark)
        tip = commit.id
      } else if ofSite > 0, ofSite == commit.changes.count, parents.count <= 1 {
        tip = parents.first ?? nil
      } else {
        stream.append("reset \(reference)\ncommit \(reference)\nmark \(commit.mark)\n")
        stream += commit.description
        for (index, parent) in parents.enumerated() {
          if let parent { stream.append("\(index == 0 ? "from" : "merge") \(parent)\n") }
        }
        for change in commit.changes where !change.isWrite || !sitePaths.contains(change.path) {
          stream += change.line + [0x0A]
        }
        tip = commit.mark
      }
      successors[commit.mark] = tip
    }
  }
}

private struct ExportedCommit {
  struct Change {
    let line: ArraySlice<UInt8>
    let isWrite: Bool
    /// In quotes.
    let path: String
  }

  private(set) var mark = ""
  private(set) var id = ""
  /// The author, the committer and the message.
  private(set) var description: [UInt8] = []
  private(set) var parents: [String] = []
  private(set) var changes: [Change] = []

  /// Takes the next commit off the stream, up to the empty line that ends it.
  init?(from rest: inout ArraySlice<UInt8>) {
    while !rest.isEmpty {
      let line = rest.prefix { $0 != 0x0A }
      rest = rest.dropFirst(line.count + 1)
      if line.isEmpty, !mark.isEmpty { break }
      let keyword = String(utf8: line.prefix { $0 != 0x20 })
      let value = line.dropFirst(keyword.utf8.count + 1)
      switch keyword {
      case "mark": mark = String(utf8: value)
      case "original-oid": id = String(utf8: value)
      case "author", "committer", "encoding": description += line + [0x0A]
      case "from", "merge": parents.append(String(utf8: value))
      case "data":
        let message = rest.prefix(Int(String(utf8: value)) ?? 0)
        description.append(gitData: Array(message))
        rest = rest.dropFirst(message.count)
      case "M", "D":
        let fields = value.split(separator: 0x20, maxSplits: keyword == "M" ? 2 : 0)
        let path = String(utf8: fields.last ?? [])
        changes.append(
          Change(
            line: line, isWrite: keyword == "M", path: path.hasPrefix("\"") ? path : "\"\(path)\""))
      default: continue
      }
    }
    if mark.isEmpty { return nil }
  }
}

extension [UInt8] {
  mutating func append(gitData bytes: [UInt8]) {
    append("data \(bytes.count)\n")
    self += bytes + [0x0A]
  }
}
