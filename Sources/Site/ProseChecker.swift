import Bytes
import Caching
import Diagnostics
import Formats
import Output
import Platform
import Rendering
import Synchronization
import Workspace

/// Finds what will not work as its writer expects in notes and free pages. As a sink, it learns which
/// files the site has, and keeps none of them.
final class ProseChecker: OutputSink {
  private let added = Mutex<[MeasuredFile]>([])

  var files: [MeasuredFile] { added.withLock { $0 } }

  func memo(named name: String) -> [UInt8]? { nil }
  func save(memo: consuming [UInt8], named name: String) {}
  func keep(_ route: Route) -> Bool { false }
  func reuse(_ route: Route, recipe: UInt64, given table: DependencyTable) -> Bool { false }

  func add(_ bytes: [UInt8], at route: Route, trace: OutputTrace?) {
    add(MeasuredFile(path: route.path, size: bytes.count, companions: trace?.companions ?? []))
  }

  func add(copyOf file: StoredFile, at route: Route) {
    add(MeasuredFile(path: route.path, size: file.size))
  }

  /// Call this once the site has been rendered.
  func check(_ content: PublishedContent, log: DiagnosticLog) {
    let paths = Set(files.lazy.map(\.path))
    let output = content.site.output
    lazy var written = Set((try? OutputManifest(in: output))?.paths ?? [])
    for prose in content.prose {
      for link in CommonMark.references(in: prose.text) where !link.isImage {
        guard let path = Self.page(at: link.destination, from: prose), !paths.contains(path),
          // The owner may have put a page in the output by hand.
          !(output / path).isFile || written.contains(path)
        else { continue }
        log.warn(
          "\(link.destination.quoted) leads to \(path), which is no page of the site",
          at: prose.locate(link.line),
          remedy: "correct the address, or link to the .md file of that page or note")
      }
    }
  }

  private func add(_ file: MeasuredFile) {
    added.withLock { $0.append(file) }
  }

  /// The page of the finished site that a link names; nil for any other link.
  private static func page(at address: String, from prose: PublishedContent.Prose) -> String? {
    let name = String(address.prefix { $0 != "#" && $0 != "?" }).percentDecoded
    guard WebAddress.scheme(of: address) == nil, name.lowercased().hasSuffix(".html"),
      !name.hasPrefix("/"), !Path(name, relativeTo: prose.folder).isFile
    else { return nil }
    let root = Path("/site")
    return Path(name, relativeTo: (root / prose.route.path).parent).relative(to: root)
  }
}
