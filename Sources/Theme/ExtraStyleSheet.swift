import Bytes
import Catalog
import Diagnostics
import Formats
import Platform
import Text
import Workspace

/// Makes the owner's `extra_css` fit to join the theme's style sheet in `assets/`: the fonts and images
/// that it names are published there, and the sheets that it imports are written in.
struct ExtraStyleSheet {
  private static let fontEndings = ["woff2", "woff", "ttf", "otf", "eot", "ico", "cur"]
  private static let importDepthLimit = 16

  let site: SiteFolder
  let withheldFiles: WithheldFiles
  /// An address that leads to one of these is right as it stands.
  let themeAssets: Set<Route>
  let log: DiagnosticLog
  private(set) var files: [Route: [UInt8]] = [:]
  private var routes: [Path: Route] = [:]
  private var imported: Set<Path> = []

  init(site: SiteFolder, withheldFiles: WithheldFiles, themeAssets: Set<Route>, log: DiagnosticLog)
  {
    self.site = site
    self.withheldFiles = withheldFiles
    self.themeAssets = themeAssets
    self.log = log
  }

  /// Empty for a sheet that has been written in already.
  mutating func text(of sheet: Path, depth: Int = 0) -> [UInt8] {
    guard imported.insert(sheet).inserted, let bytes = sheet.themeFileContent(log: log) else {
      return []
    }
    let text = TextDecoding.utf8(from: bytes) + [0x0A]
    var (result, copied) = ([UInt8](), 0)
    for reference in CSSTokenizer.references(in: text) {
      let (address, range) = (reference.address, reference.range)
      guard let path = file(at: address, in: sheet) else { continue }
      if let start = reference.importStart {
        let end = text.index(from: range.upperBound) { !$0.isASCIIWhitespace }
        // A condition after the address, such as a medium, cannot be kept once the sheet is written in.
        guard text.has(";", at: end), depth < Self.importDepthLimit else {
          report(address, "is imported with a condition, or too deep", in: sheet)
          continue
        }
        result += text[copied..<start] + self.text(of: path, depth: depth + 1)
        copied = end + 1
      } else if let route = publish(path) {
        let url = route.link.dropFirst("assets/".count) + address.drop { $0 != "#" }
        result += text[copied..<range.lowerBound]
        result.append(css: [.url(String(url))])
        copied = range.upperBound
      }
    }
    return result + text[copied...]
  }

  /// Nil for an address that is to stay as it is.
  private mutating func file(at address: String, in sheet: Path) -> Path? {
    let name = String(address.prefix { $0 != "#" && $0 != "?" }).percentDecoded
    let published = Route(String(Path(name, relativeTo: Path("/assets")).string.dropFirst()))
    guard !name.isEmpty, !name.hasPrefix("/"), WebAddress.scheme(of: address) == nil,
      !themeAssets.contains(published)
    else { return nil }
    let path = Path(name, relativeTo: sheet.parent).resolved
    if !path.isFile {
      report(address, "does not exist", in: sheet)
    } else if !path.isInside(site.root.resolved) || path.isInside(site.output.resolved) {
      report(address, "is outside the site folder, or in its output", in: sheet)
    } else if withheldFiles.contains(path) {
      report(address, "belongs to a private book", in: sheet)
    } else if !path.isImage, !(Self.fontEndings + ["css"]).contains(path.fileExtension) {
      report(address, "is not a font, an image or a style sheet", in: sheet)
    } else {
      return path
    }
    return nil
  }

  private mutating func publish(_ path: Path) -> Route? {
    if routes[path] == nil, let bytes = path.publishedContent(log: log) {
      let route = Route.asset(stem: "style", fileExtension: path.fileExtension, content: bytes)
      (routes[path], files[route]) = (route, bytes)
    }
    return routes[path]
  }

  /// No mistake, since the owner may put such a file in the output by hand.
  private func report(_ address: String, _ problem: String, in sheet: Path) {
    log.notice(
      "\(address.quoted) is not published, because it \(problem)", at: SourceLocation(sheet),
      remedy: "name a file in the site folder by its path from this style sheet")
  }
}
