import Networking
import Site
import TestSupport
import Testing
import Workspace

struct RemoteAssetTests {
  @Test(arguments: ["files", "pdf_url"])
  func aMirroredFileIsStoredAsWhatItIsServedAs(field: String) throws {
    let epub = SampleBook.epub(chapters: ["<p>Text</p>"])
    let server = try LoopbackServer {
      $0.path == "/84.epub3.images"
        ? Reply(headers: ["Content-Type": "application/epub+zip"], body: epub)
        : Reply("<html>", headers: ["Content-Type": "text/html"])
    }
    let catalog = """
      [{"title": "A", "\(field)": "\(server.url("/84.epub3.images"))"},
       {"title": "B", "files": "\(server.url("/read"))"}]
      """
    let site = try TestSite(catalog: catalog, ["hbsite.yaml": "mirror: true"]) {
      $0.network = .normal
    }
    #expect(try site.output().filter { $0.key.hasPrefix("files/") } == ["files/a.epub": epub])
    #expect(try site["library.json"].contains(server.url("/read")))
    #expect(site.messages == [])
  }

  @Test(arguments: [
    (SampleImages.avif, false), (SampleImages.animatedWebP, false), (SampleImages.gif, true),
    (SampleImages.alphaWebP, true),
  ])
  func opdsOffersOnlyCoversThatEReadersShow(image: [UInt8], isOffered: Bool) throws {
    let server = try LoopbackServer(files: ["/cover": image])
    let catalog = """
      [{"title": "A", "image_url": "\(server.url("/cover"))", "pdf_url": "\(server.url("/a.pdf"))"}]
      """
    let output = try TestSite(catalog: catalog) { $0.network = .normal }.output()
    func namesCover(_ folder: String) -> Bool {
      output.contains {
        $0.key.hasPrefix(folder) && String(decoding: $0.value, as: UTF8.self).contains("covers/")
      }
    }
    #expect(namesCover("books/"))
    #expect(namesCover("opds/") == isOffered)
  }
}
