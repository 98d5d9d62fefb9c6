import Bytes
import Caching
import Catalog
import Diagnostics
import Documents
import Formats
import Images
import Importers
import Mustache
import Platform
import Synchronization
import Text
import Workspace

/// Turns notes and free pages into HTML, and their links to local files into links within the site.
final class NoteRenderer: Sendable {
  private let site: Path
  private let handouts: Path
  /// The sources whose text is published, and so may show the images that they hold.
  private let noteFolders: [Path]
  private let bookLinks: BookLinks
  private let wikiLinks: WikiLinks
  private let katex: Lazy<ScriptLibrary.Copy?>
  private let allowsRawHTML: Bool
  /// Where each note, page and book file is published.
  private let destinations: [Path: Route]
  private let withheldFiles: WithheldFiles
  private let cache: Cache
  private let documents: DocumentReader
  private let log: DiagnosticLog
  private let found = Mutex<[Route: StoredFile]>([:])

  init(content: PublishedContent, destinations: [Path: Route], services: Services) {
    (cache, documents, log) = (services.cache, services.documents, services.log)
    site = content.site.root.resolved
    handouts = content.site.handouts.resolved
    noteFolders = content.site.settings.sourceOptions.filter(\.value.publishesNotes)
      .compactMap(\.key.path?.resolved)
    bookLinks = BookLinks(content: content, log: log)
    wikiLinks = WikiLinks(content: content, finder: bookLinks.finder, log: log)
    let katexFolders = ScriptLibrary.katex.folders(named: content.site.settings.katex)
    katex = Lazy { [cache, log] in
      ScriptLibrary.katex.find(in: katexFolders, cache: cache, log: log)
    }
    allowsRawHTML = content.site.settings.allowsRawHTML
    withheldFiles = content.withheldFiles
    self.destinations = destinations
  }

  /// The images, handouts and scripts of the notes rendered so far.
  var images: [Route: StoredFile] { found.withLock { $0 } }

  /// - Parameters:
  ///   - scope: Tells these notes from others on their page.
  ///   - locate: The place to report for a line of the notes.
  /// - Returns: HTML whose links begin with `Value.rootMarker`.
  func html(of notes: Notes, scope: String = "", locate: @escaping (Int) -> SourceLocation)
    -> [UInt8]
  {
    var folder: Path?
    switch notes.format {
    case .sanitizedHTML: return Array(notes.text.utf8)
    case .ownMarkdown(let own): folder = own
    case .remoteMarkdown: break
    }
    let isRaw = allowsRawHTML && folder != nil
    let extensions = CommonMark.Extensions(scope: scope) { [self, folder] address in
      folder.map { target(of: address, in: $0).isFile } ?? false
    } resolve: { [self, folder] link in
      guard let folder else { return .asWritten }
      let isInVault = noteFolders.contains(where: folder.resolved.isInside)
      return wikiLinks.resolve(link, in: folder, isInVault: isInVault, at: locate(link.line))
    }
    var hasSiteLinks = false
    var html = CommonMark.html(notes.text, allowsRawHTML: isRaw, extensions: extensions) {
      reference in
      if folder != nil, !reference.isImage,
        WebAddress.scheme(of: reference.destination) == BookLinks.scheme
      {
        hasSiteLinks = true
        return bookLinks.resolve(reference.destination, at: locate(reference.line))
      }
      let resolution = resolve(reference, in: folder, at: locate(reference.line))
      if case .redirect = resolution {
        hasSiteLinks = true
        return resolution
      }
      // With raw HTML on, the owner could write any link or image anyway.
      return isRaw && !isWithheld(reference, in: folder) ? .keep : resolution
    }
    html = ImageMetadata.removed(fromDataURLsIn: html)
    if notes.text.contains(byte: UInt8(ascii: "$")) { addKaTeX(to: &html) }
    // libcmark encodes the marker as it would any control character in a URL.
    return hasSiteLinks ? html.replacing("=\"%01".utf8, with: "=\"\(Value.rootMarker)".utf8) : html
  }

  /// The script goes with the first formula, so that it is on just the pages that need it, in any theme.
  private func addKaTeX(to html: inout [UInt8]) {
    guard let first = html.firstRange(of: CommonMark.formulaOpening.utf8), let library = katex.value
    else { return }
    found.withLock {
      for (name, file) in library.files { $0[Route(library.folder.path + name)] = file }
    }
    let (script, folder) = (
      Value.rootMarker + "assets/math.js", Value.rootMarker + library.folder.link
    )
    html.insert(
      contentsOf: "<script src=\"\(script)\" data-library=\"\(folder)\" defer></script>".utf8,
      at: first.lowerBound)
  }

  private func resolve(
    _ reference: CommonMark.Reference, in folder: Path?, at location: SourceLocation
  )
    -> CommonMark.Resolution
  {
    let url = reference.destination
    func refuse(_ problem: String, remedy: String) -> CommonMark.Resolution {
      log.warn(
        "\(WebAddress.redacted(url).quoted) \(problem)", at: location, remedy: remedy)
      return .drop
    }
    if let scheme = WebAddress.scheme(of: url) {
      if reference.isImage, scheme == "data" { return .keep }
      guard WebAddress.link(url) != nil else {
        return refuse("is not a safe link", remedy: "use an http, https, ftp or mailto URL")
      }
      // Pages load nothing from another host.
      return reference.isImage ? .link : .keep
    }
    if !reference.isImage, url.hasPrefix("#") { return .keep }
    guard let folder else { return .drop }

    let path = target(of: url, in: folder)
    if let route = destinations[path] {
      return .redirect(to: Value.rootMarker + route.link + url.drop { $0 != "#" })
    }
    if withheldFiles.contains(path) { return .drop }
    let isHandout = !reference.isImage && path.isInside(handouts)
    guard path.isImage || isHandout else {
      // The owner may link straight to a page of the finished site.
      if !reference.isImage, path.fileExtension == "html" || url.hasPrefix("/") { return .keep }
      return refuse(
        "is not a note, a page, an image or a book's file",
        remedy:
          "correct the path, or use a full URL; to attach the file, put it in Content/handouts/")
    }
    guard path.isInside(site) || (noteFolders + [folder.resolved]).contains(where: path.isInside)
    else {
      return refuse(
        "is outside the site folder",
        remedy: isHandout ? "copy it into Content/handouts/" : "put the image beside the note")
    }
    do {
      guard let file = documents.publishable(try cache.identify(path)) else { return .drop }
      let route =
        isHandout ? route(ofHandout: path) : .image(file, fileExtension: path.fileExtension)
      found.withLock { $0[route] = file }
      return .redirect(
        to: Value.rootMarker + route.link + (isHandout ? url.drop { $0 != "#" } : ""))
    } catch {
      return refuse(error.isMissing ? "does not exist" : "cannot be read", remedy: error.remedy)
    }
  }

  /// Named after its path, so that a link to it outlives a new version.
  private func route(ofHandout path: Path) -> Route {
    let name = (path.parent / path.stem).relative(to: handouts) ?? path.stem
    let ending = path.fileExtension.isEmpty ? "" : "." + Slug.readable(path.fileExtension)
    return .handout(Slug.fileName(forID: name) + ending)
  }

  private func isWithheld(_ reference: CommonMark.Reference, in folder: Path?) -> Bool {
    folder.map { withheldFiles.contains(target(of: reference.destination, in: $0)) } ?? false
  }

  private func target(of url: String, in folder: Path) -> Path {
    let name = String(url.prefix { $0 != "#" && $0 != "?" })
    let decoded = name.percentDecoded
    // A disk may hold an accent decomposed, and a name may hold a literal `%`.
    let paths = [decoded, name, decoded.composed, decoded.decomposed].map {
      Path($0, relativeTo: folder)
    }
    return (paths.first(where: \.isFile) ?? paths[0]).resolved
  }
}
