import Caching
import Catalog
import Foundation
import Platform
import Synchronization
import TestSupport
import Testing

@testable import Networking

struct MirrorTests {
  let folder: TemporaryFolder
  let pdf = minimalPDF()

  init() throws { folder = try TemporaryFolder() }

  @Test func fourURLsWithOneNameAreFourFilesAndAreAskedForOnce() throws {
    let server = try LoopbackServer { Reply(body: minimalPDF($0.path)) }
    let paths = ["/a/book.pdf", "/b/book.pdf", "/a%20b/book.pdf", "/a/book.pdf?v=2"]
    let files = (paths + paths).map { RemoteFile(url: server.url($0)) }
    for _ in 1...2 {
      let stored = try DownloadRun(folder).mirror(files)
      #expect(
        try files.map { try stored[$0]?.path.read() } == (paths + paths).map { minimalPDF($0) })
    }
    #expect(server.requests.count == 4)
  }

  @Test func anErrorPageIsNoBookFile() throws {
    let server = try LoopbackServer { _ in Reply("<html>For sale") }
    let (value, messages) = try DownloadRun.once(folder) { try $0.mirror(server.url("/a.pdf")) }
    #expect(value == nil)
    #expect(messages.count == 1 && messages[0].contains("(a web page, not the file)"))
    #expect(try folder.cacheFiles().isEmpty)
  }

  @Test func aFileWhoseHostHasDiedOutlivesARefreshAndAPrune() throws {
    let server = try LoopbackServer { Reply(body: minimalPDF($0.path)) }
    let (used, unused) = (server.url("/used"), server.url("/unused"))
    try DownloadRun.once(folder) { try [$0.mirror(used), $0.mirror(unused)] }
    server.stop()
    try DownloadRun.once(folder, .refresh) { try ($0.mirror(used), $0.cache.prune()) }
    try DownloadRun.once(folder) {
      $0.downloader.retain([RemoteFile(url: used)])
      _ = try $0.cache.prune()
    }
    let left = try DownloadRun.once(folder, .offline) { try [$0.mirror(used), $0.mirror(unused)] }
    #expect(left.value == [minimalPDF("/used"), nil])
  }

  @Test(arguments: ["blobs", "downloads"])
  func aCorruptEntryIsDownloadedAgain(namespace: String) throws {
    let server = try LoopbackServer(files: ["/a": pdf])
    try DownloadRun.once(folder) { try $0.mirror(server.url("/a")) }
    for file in try folder.cacheFiles(in: namespace) { try file.replace(with: Array("junk".utf8)) }
    #expect(try DownloadRun.once(folder) { try $0.mirror(server.url("/a")) } == (pdf, []))
  }

  @Test func retriesAreBounded() throws {
    let server = try LoopbackServer { [pdf] in
      $0.path == "/flaky" && $0.repeats == 2 ? Reply(body: pdf) : Reply(status: 502)
    }
    #expect(try DownloadRun(folder).mirror(server.url("/flaky")) == pdf)
    #expect(try DownloadRun(folder).mirror(server.url("/broken")) == nil)
    #expect(server.requests.count == 6)
  }

  @Test func retryAfterIsWaitedFor() throws {
    let opening = Mutex<ContinuousClock.Instant?>(nil)
    let server = try LoopbackServer { [pdf] _ in
      opening.withLock { opening in
        if let opening, opening <= .now { return Reply(body: pdf) }
        opening = .now + .seconds(1)
        return Reply(status: 429, headers: ["Retry-After": "1"])
      }
    }
    #expect(try DownloadRun(folder).mirror(server.url("/a")) == pdf)
    #expect(server.requests.count == 2)
  }

  @Test(arguments: [
    Reply.silence, Reply(body: [1, 2], sentCount: 1, ending: .hang),
    Reply(status: 503, headers: ["Retry-After": "3600"]), Reply(status: 429),
    Reply(status: 429, headers: ["Retry-After": "Fri, 31 Dec 2100 23:59:59 GMT"]),
  ])
  func aHopelessHostIsGivenUpWithOneWarning(reply: Reply) throws {
    let server = try LoopbackServer { _ in reply }
    let (stored, messages) = try DownloadRun.once(folder) {
      $0.shortenTimeouts()
      return $0.mirror((1...1000).map { RemoteFile(url: server.url("/\($0)")) })
    }
    #expect(stored.isEmpty)
    #expect(messages.count == 1 && messages[0].contains("cannot download 1000 book files"))
    #expect(server.requests.count < 100)
  }

  @Test(arguments: [
    (NetworkUse.normal, Duration.seconds(3600), false), (.normal, .zero, true),
    (.refresh, .seconds(3600), true),
  ])
  func aLaterRunDoesNotSoonWaitForTheSameTimeoutAgain(
    network: NetworkUse, memory: Duration, isAskedAgain: Bool
  ) throws {
    let isAwake = Atomic(false)
    let server = try LoopbackServer { [pdf] _ in
      isAwake.load(ordering: .relaxed) ? Reply(body: pdf) : .silence
    }
    try DownloadRun.once(folder) { run in
      run.shortenTimeouts()
      let stored = try run.mirror(server.url("/a"))
      #expect(stored == nil)
    }
    isAwake.store(true, ordering: .relaxed)
    let recorder = InputRecorder()
    let (file, messages) = try DownloadRun.once(folder, network) { run in
      run.policy.timeoutMemory = memory
      return try recorder.record { try run.mirror(server.url("/a")) }
    }
    #expect(file == (isAskedAgain ? pdf : nil))
    #expect(messages.count { $0.contains("timed out lately") } == (isAskedAgain ? 0 : 1))
    #expect(!recorder.files(ignoring: [], writing: [], workers: Workers()).isRepeatable)
    #expect(try DownloadRun(folder).mirror(server.url("/new")) == pdf)
  }

  @Test func aFewBrokenURLsDoNotDisableTheirHost() throws {
    let server = try LoopbackServer {
      $0.path.hasSuffix("0") ? Reply(sentCount: -1) : Reply(body: minimalPDF($0.path))
    }
    let files = (1...49).map { RemoteFile(url: server.url("/\($0)")) }
    #expect(try DownloadRun(folder).mirror(files).count == 45)
  }

  @Test func aBrokenURLDoesNotDisableAHostThatIsSlowToAnswerAnother() throws {
    let lastRetry = DispatchSemaphore(value: 0)
    let server = try LoopbackServer { request in
      guard request.path == "/slow" else {
        if request.repeats == 2 { lastRetry.signal() }
        return Reply(sentCount: -1)
      }
      lastRetry.wait()
      usleep(200_000)
      return Reply(body: minimalPDF("Late"))
    }
    let files = ["/broken", "/slow"].map { RemoteFile(url: server.url($0)) }
    #expect(try DownloadRun(folder).mirror(files).count == 1)
  }

  @Test func noHostIsAskedForMoreThanSixFilesAtOnce() throws {
    let load = Mutex((now: 0, most: 0))
    let server = try LoopbackServer { request in
      load.withLock { $0 = ($0.now + 1, max($0.most, $0.now + 1)) }
      usleep(20_000)
      load.withLock { $0.now -= 1 }
      return Reply(body: minimalPDF(request.path))
    }
    let files = (1...40).map { RemoteFile(url: server.url("/\($0)")) }
    #expect(try DownloadRun.once(folder) { $0.mirror(files).count } == (40, []))
    #expect(load.withLock { $0.most } <= 6)
  }
}
