import Bytes
import Formats
import Platform
import TestSupport
import Testing

@testable import Documents

struct DocumentLimitTests {
  @Test func xmlLoadsNothingFromOutsideAndExpandsNoEntities() throws {
    let folder = try TemporaryFolder(["secret": "SECRET"])
    let server = try LoopbackServer(files: [:])
    let xml = """
      <!DOCTYPE a SYSTEM "\(server.url("/a.dtd"))" [
      <!ENTITY file SYSTEM "file://\(folder.path.string)/secret"><!ENTITY word "ha">]>
      <a b="&word;">x&file;&word;&amp;</a>
      """
    let root = try XMLElement(xml: Array(xml.utf8))
    #expect(root.text == "x&" && root["b"] == "" && server.requests.isEmpty)
  }

  @Test func aZipEntryOverItsLimitIsRefused() throws {
    let folder = try TemporaryFolder()
    let path = try folder.write("a.zip", bytes: SampleBook.zip(["a": "12345"]))
    #expect(try ZipArchive(path).read("a", limit: 5).count == 5)
    #expect(throws: ZipArchive.Failure.self) { try ZipArchive(path).read("a", limit: 4) }
  }

  @Test func aProgramIsStoppedAtItsLimits() {
    func run(_ command: String..., for time: Duration = .seconds(60)) -> Subprocess.Outcome {
      Subprocess.run(command, timeLimit: time, outputLimit: 100)
    }
    #expect(run("echo", "$a;") == .finished(status: 0, output: Array("$a;\n".utf8), errors: ""))
    #expect(
      run("sh", "-c", "echo no >&2; false") == .finished(status: 1, output: [], errors: "no\n"))
    #expect(run("sleep", "60", for: .milliseconds(20)) == .timedOut)
    #expect(run("yes") == .outputTooLarge)
    #expect(run("hbsite-no-such-program") == .notInstalled)
  }
}
