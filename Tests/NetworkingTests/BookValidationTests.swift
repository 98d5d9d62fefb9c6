import Caching
import Catalog
import Documents
import Platform
import TestSupport
import Testing

@testable import Networking

struct BookValidationTests {
  let folder: TemporaryFolder

  init() throws { folder = try TemporaryFolder() }

  private static func sample(_ format: BookFormat) -> [UInt8] {
    let padding = String(repeating: "x", count: 200)
    let start: [UInt8]
    switch format.fileExtension {
    case "pdf": return SampleBook.pdf()
    case "epub", "cbz": return SampleBook.epub(metadata: "")
    case "fb2": return Array("<?xml version='1.0'?><FictionBook>\(padding)</FictionBook>".utf8)
    case "mobi", "azw3": start = Array(repeating: 0, count: 60) + "BOOKMOBI".utf8
    case "djvu": start = Array("AT&TFORM".utf8)
    case "cbr": start = Array("Rar!\u{1A}\u{7}".utf8)
    case "cb7": start = [0x37, 0x7A, 0xBC, 0xAF]
    case "cbt": start = Array(repeating: 0, count: 257) + "ustar".utf8
    case "mp3": start = [0xFF, 0xFB]
    case "ogg", "opus", "ogv": start = Array("OggS".utf8)
    case "flac": start = Array("fLaC".utf8)
    case "wav": start = Array("RIFF".utf8)
    case "webm", "mkv": start = [0x1A, 0x45, 0xDF, 0xA3]
    default: start = Array("\0\0\0 ftyp".utf8)
    }
    return start + padding.utf8
  }

  @Test(arguments: BookFormat.all.filter { !$0.signatures.isEmpty })
  func aBadAnswerWithStatus200NeverReplacesAGoodCopy(format: BookFormat) throws {
    let good = Self.sample(format)
    let texts = [
      "Too many connections", #"{"error": "quota"}"#, "<html>Log in", "",
      "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n",
    ]
    let bodies = [good, Array(good.prefix(good.count / 2))] + texts.map { Array($0.utf8) }
    let server = try LoopbackServer { Reply(body: bodies[$0.repeats]) }
    for index in bodies.indices {
      let (copy, messages) = try DownloadRun.once(folder, .refresh) {
        try $0.mirror(server.url("/a.\(format.fileExtension)"))
      }
      #expect(copy == good)
      #expect(messages.map { $0.contains("the cached copy is used") } == (index > 0 ? [true] : []))
    }
  }

  @Test(arguments: [
    ("pdf", Array(SampleBook.pdf().dropLast(9))),
    ("pdf", SampleBook.pdf() + "9 0 obj\n<< /Len".utf8),
    ("epub", Array(SampleBook.epub(metadata: "").dropLast(30))),
    ("fb2", Array("<FictionBook><body>Once".utf8)),
  ])
  func aFileWithoutItsEndIsRefusedTheFirstTimeToo(ending: String, body: [UInt8]) throws {
    let server = try LoopbackServer { _ in Reply(body: body) }
    let (copy, messages) = try DownloadRun.once(folder) {
      try $0.mirror(server.url("/a.\(ending)"))
    }
    #expect(copy == nil && messages.count == 1 && messages[0].contains("only part of the file"))
    #expect(try folder.cacheFiles().isEmpty)
  }

  @Test(arguments: [
    ("pdf", Array("\r\n".utf8) + SampleBook.pdf() + [UInt8](repeating: 0, count: 5000)),
    ("cbr", SampleBook.zip(["1.jpg": ""])), ("mp3", Array("\0\0\0 ftypM4A ".utf8)),
  ])
  func flawsThatReadersForgiveAreAccepted(ending: String, body: [UInt8]) throws {
    let server = try LoopbackServer { _ in Reply(body: body) }
    #expect(
      try DownloadRun.once(folder) { try $0.mirror(server.url("/a.\(ending)")) } == (body, []))
  }

  @Test(
    arguments: BookFormat.all.filter { !$0.signatures.isEmpty }, [true, false])
  func aURLWithNoKnownEndingHasTheFormatThatItIsServedAs(format: BookFormat, isPDFURL: Bool) throws
  {
    let server = try LoopbackServer { _ in
      Reply(headers: ["Content-Type": format.mediaType + "; v=1"], body: Self.sample(format))
    }
    let remote = RemoteFile(url: server.url("/84.epub3.images"))
    for network in [NetworkUse.normal, .offline] {
      let (mirrored, messages) = try DownloadRun.once(folder, network) {
        $0.downloader.mirror([remote], presumedPDFs: isPDFURL ? [remote] : [])[remote]
      }
      #expect(mirrored?.format.mediaType == format.mediaType && messages.isEmpty)
    }
  }

  @Test func aLinkToAPageIsAskedForOnceAndIsNoMistake() throws {
    let server = try LoopbackServer {
      switch $0.path {
      case "/page": Reply("<html>", headers: ["Content-Type": "text/html"])
      case "/disguised": Reply("<html>", headers: ["Content-Type": "application/epub+zip"])
      default: Reply(status: 404)
      }
    }
    let files = ["/page", "/disguised", "/gone"].map { RemoteFile(url: server.url($0)) }
    for network in [NetworkUse.normal, .normal, .refresh] {
      let (mirrored, messages) = try DownloadRun.once(folder, network) {
        $0.downloader.mirror(files, presumedPDFs: [])
      }
      #expect(mirrored.isEmpty && messages.count == 1)
      #expect(messages.first?.contains("notice: cannot download 2 linked files") == true)
    }
    #expect(server.requests.count { $0.path == "/page" } == 2)
  }
}
