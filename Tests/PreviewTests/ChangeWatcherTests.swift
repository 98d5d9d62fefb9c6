import Platform
import TestSupport
import Testing

@testable import Preview

struct ChangeWatcherTests {
  let folder: TemporaryFolder

  init() throws { folder = try TemporaryFolder(["Content/notes/a.md": "a"]) }

  /// Of work that reads as a build does, on several threads.
  private func watcher() -> ChangeWatcher {
    let (recorder, root) = (InputRecorder(), folder.path)
    let paths = ["Content", "Templates", "hbsite.yaml", ".named"].map { root / $0 }
    recorder.record {
      Workers(count: 4).run(paths.count) { index in
        let files = paths[index].isFolder ? (try? paths[index].visibleFiles()) ?? [] : []
        for file in files { _ = file.status }
      }
    }
    let written = [root / "Content/out"]
    if (try? written[0].makeFolder()) == nil { Issue.record("the output was not made") }
    return ChangeWatcher(
      of: recorder.files(ignoring: written, writing: written, workers: Workers()))
  }

  @Test(arguments: [
    ("Content/notes/a.md", true), ("Content/notes/new.md", true), ("Templates/a/b.html", true),
    ("hbsite.yaml", true), (".named", true), ("Content/out/index.html", false),
    ("other.txt", false),
    ("Content/notes/.a.md.swp", false), ("Content/notes/a.md~", false), ("Content/#a.md#", false),
    ("Content/4913", false), ("Content/~$books.xlsx", false), ("Content/.git/index", false),
  ])
  func onlyRealEditsCount(name: String, counts: Bool) throws {
    let watcher = watcher()
    try folder.write(name, "changed")
    #expect(watcher.changes.isEmpty != counts)
    #expect(self.watcher().changes.isEmpty)
  }

  @Test func renamingAndRemovingCount() throws {
    let watcher = watcher()
    try (folder.path / "Content/notes").move(to: folder.path / "Content/pages")
    #expect(Set(watcher.changes.keys.map(\.name)) == ["notes", "a.md", "pages"])
    let next = self.watcher()
    try (folder.path / "Content/pages").removeTree()
    #expect(Set(next.changes.keys.map(\.name)) == ["pages", "a.md"])
  }

  @Test func linkedFoldersAreWatchedAndLoopsAreHarmless() throws {
    try folder.write("elsewhere/b.md", "b")
    symlink("../elsewhere", (folder.path / "Content/linked").string)
    symlink("..", (folder.path / "Content/notes/loop").string)
    let watcher = watcher()
    try folder.write("elsewhere/b.md", "changed")
    #expect(watcher.changes.keys.map(\.name) == ["b.md"])
  }

  @Test func anEditMadeBeforeTheWaitIsNotMissed() throws {
    let watcher = watcher()
    try folder.write("hbsite.yaml", "title: Books")
    watcher.waitForChange()
    #expect(watcher.changes.keys.map(\.name) == ["hbsite.yaml"])
  }
}
