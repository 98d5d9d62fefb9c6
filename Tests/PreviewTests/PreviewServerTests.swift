import Bytes
import Diagnostics
import Foundation
import Platform
import TestSupport
import Testing

@testable import Preview

struct PreviewServerTests {
  let folder: TemporaryFolder
  let server: PreviewServer
  let port: Int

  init() throws {
    folder = try TemporaryFolder([
      "secret.txt": "secret", "site/.git/config": "secret", "site/index.html": "home",
      "site/404.html": "lost", "site/a b/index.html": "inner", "site/C++ #1 día.pdf": "0123456789",
      "site/a.css": "css", "site/empty.js": "",
    ])
    server = try PreviewServer(
      folder: folder.path / "site", host: "127.0.0.1", port: 0, reloadScript: Array("script".utf8))
    port = try #require(URL(string: server.links[0])?.port)
  }

  private func ask(
    _ path: String, method: String = "GET", host: String = "localhost:1",
    header: String = "Accept: */*"
  )
    throws -> (status: Int?, headers: [String: String], body: String)
  {
    let socket = try LoopbackSocket.connected(toPort: port)
    defer { socket.close() }
    socket.write(
      Array(
        "\(method) \(path) HTTP/1.1\r\nHost: \(host)\r\nConnection: close\r\n\(header)\r\n\r\n".utf8
      ))
    let parts = String(utf8: socket.read(through: nil)).components(separatedBy: "\r\n\r\n")
    let lines = parts[0].components(separatedBy: "\r\n")
    return (
      Int(lines[0].dropFirst(9).prefix(3)), LoopbackSocket.headers(in: lines),
      parts.dropFirst().joined()
    )
  }

  @Test(arguments: [
    ("/C++%20%231%20d%C3%ADa.pdf", "application/pdf", "0123456789"),
    ("/a.css?v=1", "text/css; charset=utf-8", "css"),
    ("/empty.js", "text/javascript; charset=utf-8", ""),
    ("/.preview/reload.js", "text/javascript; charset=utf-8", "script"),
  ])
  func filesAreSentUnchangedWithTheirTypes(path: String, type: String, body: String) throws {
    let answer = try ask(path)
    #expect(answer.status == 200 && answer.body == body)
    #expect(answer.headers["content-type"] == type && answer.headers["cache-control"] == "no-store")
    let head = try ask(path, method: "HEAD")
    #expect(head.body.isEmpty && head.headers["content-length"] == "\(body.count)")
  }

  @Test(arguments: [("/", 200, "home"), ("/a%20b/", 200, "inner"), ("/nothing", 404, "lost")])
  func pagesGetTheReloadScript(path: String, status: Int, text: String) throws {
    let answer = try ask(path)
    #expect(answer.status == status)
    #expect(answer.body.hasPrefix(text + #"<script src="/.preview/reload.js""#))
    #expect(try folder.read("site/index.html") == "home")
  }

  @Test func aFolderGetsItsSlash() throws {
    #expect(try ask("/a%20b").headers["location"] == "./a%20b/")
  }

  @Test func aRangeIsServed() throws {
    let answer = try ask("/a.css", header: "Range: bytes=1-")
    #expect(
      answer.status == 206 && answer.body == "ss"
        && answer.headers["content-range"] == "bytes 1-2/3")
    #expect(try ask("/a.css", header: "Range: bytes=3-").status == 416)
  }

  @Test(arguments: [
    ("2-4", ByteRange.part(2..<5)), ("-3", .part(7..<10)), ("-30", .part(0..<10)),
    ("5-99999999999999999999", .part(5..<10)), ("10-", .unsatisfiable), ("20-30", .unsatisfiable),
    ("-0", .unsatisfiable), ("4-2", .whole), ("0-1,4-5", .whole), ("-", .whole), ("a-", .whole),
  ])
  func rangesAreRead(text: String, range: ByteRange) {
    #expect(ByteRange(header: "bytes=" + text, fileSize: 10) == range)
  }

  @Test(arguments: [
    "/../secret.txt", "/%2e%2e/secret.txt", "/a%20b/..%2f..%2fsecret.txt", "/.git/config", "/out",
    "/in/config",
  ])
  func nothingHiddenOrOutsideIsServed(path: String) throws {
    symlink("../secret.txt", (folder.path / "site/out").string)
    symlink(".git", (folder.path / "site/in").string)
    let answer = try ask(path)
    #expect(answer.status == 404 && !answer.body.contains("secret"))
  }

  @Test func foreignHostsAndOtherMethodsAreRefused() throws {
    #expect(try ask("/", host: "localhost.example:\(port)").status == 403)
    #expect(try ask("/", host: "[::1]").status == 200)
    #expect(try ask("/", method: "DELETE").status == 405)
  }

  @Test func onlyAGoodBuildChangesTheNumberThatPagesWatch() throws {
    let first = try ask("/.preview/news").body
    #expect(try ask("/").body.contains("data-build=\"\(first)\""))
    server.buildFinished(errors: ["one", "<two>"])
    #expect(try ask("/.preview/news").body == "\(first)\none\n<two>")
    server.buildFinished(errors: [])
    let second = try ask("/.preview/news").body
    #expect(second != first && Int(second) != nil)
  }

  @Test func aPortInUseIsAClearError() {
    let error = #expect(throws: Diagnostic.self) {
      try PreviewServer(folder: folder.path, host: "127.0.0.1", port: port, reloadScript: [])
    }
    #expect(error?.problem == "cannot listen on 127.0.0.1, port \(port): address already in use")
    #expect(error?.remedy == "choose another with --port")
  }
}
