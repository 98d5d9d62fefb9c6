import Testing
import Workspace

@testable import Output

@Suite struct HostLimitTests {
  private func problems(on host: SiteHost, _ files: [MeasuredFile]) -> [String] {
    host.limits.flatMap { limit in limit.excesses(in: files).map { limit.describe($0, on: host) } }
  }

  /// Each name has 21 characters, as a cover's has.
  private func files(_ count: Int, in folder: String) -> [MeasuredFile] {
    (0..<count).map { MeasuredFile(path: "\(folder)\(1_000_000_000_000_000 + $0).webp", size: 1) }
  }

  @Test func netlifyCountsEachFolderApart() {
    let others = files(10, in: "") + files(10, in: "covers/more/")
    #expect(problems(on: .netlify, files(54_000, in: "covers/") + others) == [])
    #expect(
      problems(on: .netlify, files(54_001, in: "covers/") + others) == [
        "the folder covers/ has 54,001 files, but Netlify takes at most 54,000 in one folder"
      ])
  }

  @Test func gitLabCountsFoldersToo() {
    let full = files(199_998, in: "a/b/")
    #expect(problems(on: .gitlab, full) == [])
    #expect(
      problems(on: .gitlab, full + files(1, in: "a/")) == [
        "the site has 200,001 files and folders, but GitLab.com Pages takes at most 200,000"
      ])
  }

  @Test func fat32CountsTheEntriesOfLongNames() {
    // Two for the dots, three for each file, and two for the folder inside.
    let full = files(21_844, in: "covers/") + files(1, in: "covers/thirteen-long/")
    #expect(problems(on: .fat32, full) == [])
    #expect(
      problems(on: .fat32, full.dropLast() + files(1, in: "covers/fourteen-longg/")) == [
        "the names in the folder covers/ need 65,537 directory entries, but FAT32 takes at most 65,536"
      ])
  }

  @Test(arguments: [(SiteHost.fat32, 4_294_967_295), (.github, 1_000_000_000)])
  func aSizeMayReachItsLimit(host: SiteHost, size: Int) {
    #expect(problems(on: host, [MeasuredFile(path: "files/a.pdf", size: size)]) == [])
    #expect(problems(on: host, [MeasuredFile(path: "files/a.pdf", size: size + 1)]).count == 1)
  }
}
