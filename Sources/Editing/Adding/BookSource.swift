import Bytes
import Caching
import Catalog
import Diagnostics
import Documents
import Formats
import Importers
import Networking
import Platform

/// The file or URL that a new book comes from.
struct BookSource {
  let resource: Resource
  /// Nil for a URL that could not be fetched.
  let file: StoredFile?
  let format: BookFormat
  /// What messages call it.
  let name: String
  let stem: String

  /// Finds or fetches what was typed.
  ///
  /// - Parameter objection: Refuses a URL before it is fetched.
  init(_ typed: String, downloader: Downloader, cache: Cache, objection: (Resource) -> Diagnostic?)
    throws(Diagnostic)
  {
    let named: Path
    var served: BookFormat?
    if WebAddress.isHTTP(typed) {
      name = WebAddress.redacted(typed)
      guard let link = WebAddress.link(typed.trimmed) else {
        throw .error("this URL has no host", at: SourceLocation(file: name), remedy: "check it")
      }
      let remote = RemoteFile(url: link)
      resource = .remote(remote)
      if let objection = objection(resource) { throw objection }
      let mirrored = downloader.mirror([remote], presumedPDFs: [remote])[remote]
      file = mirrored?.file
      served = mirrored?.format
      named = Path("/" + WebAddress.path(of: link).percentDecoded)
    } else {
      named = Path(typed: typed)
      name = named.description
      file = try diagnosing(cache.identify(named))
      resource = .local(named)
    }
    let start = file.flatMap { try? OpenFile(reading: $0.path).read(upTo: 5) }
    let byName = (resource.isLocal ? BookFormat.init(named:) : BookFormat.init(fileName:))(
      named.name)
    guard let format = byName ?? served ?? (start == Array("%PDF-".utf8) ? .pdf : nil) else {
      throw .error(
        file == nil
          ? "this URL could not be fetched, and its name shows no format"
          : "this is not a book's file",
        at: SourceLocation(file: name),
        remedy: "give an e-book, a comic, an office document, or a text, audio or video file")
    }
    self.format = format
    stem = byName.map { String(named.name.dropLast($0.fileExtension.count + 1)) } ?? named.name
  }
}
