import Bytes
import Documents
import Platform

/// Answers requests from a folder as a static host would.
package struct ServedFolder: Sendable {
  let folder: Path
  package let pending = PendingPages()

  package init(folder: Path) {
    self.folder = folder
  }

  /// - Parameters:
  ///   - prefix: What the request's path begins with, where the folder is not at the root.
  ///   - pageSuffix: Added to the end of every HTML answer.
  package func answer(_ request: Request, under prefix: String = "", pageSuffix: String) -> Response
  {
    let name = String(request.path.trimmingPrefix(prefix))
    let wantsIndex = request.path.utf8.last == UInt8(ascii: "/")
    let wanted = String((wantsIndex ? name + "index.html" : name).trimmingPrefix("/"))
    if let page = pending.page(at: wanted, exists: { visible(wanted)?.isFile == true }) {
      return Response(200, type: MediaType.of("html"), body: .bytes(page + pageSuffix.utf8))
    }
    guard let path = visible(wanted),
      let status = path.status, access(path.string, R_OK) == 0
    else { return notFound(pageSuffix) }
    let type = MediaType.of(path.fileExtension)
    switch status.kind {
    case .folder where !wantsIndex:
      var location = Array("./".utf8)
      for byte in Path(request.path).name.utf8 {
        if byte.isASCIIAlphanumeric {
          location.append(byte)
        } else {
          location.append(percentEncoded: byte)
        }
      }
      return Response(302, headers: ["Location": String(utf8: location) + "/"], text: "")
    case .file where type == MediaType.of("html"):
      guard let page = try? path.read() else { return notFound(pageSuffix) }
      return Response(200, type: type, body: .bytes(page + pageSuffix.utf8))
    case .file:
      return file(path, size: status.size, type: type, range: request.range)
    default:
      return notFound(pageSuffix)
    }
  }

  /// Nil for what is hidden or outside the folder, whether by its name or through a link.
  private func visible(_ name: String) -> Path? {
    func isHidden(_ name: String) -> Bool {
      name.utf8.split(separator: UInt8(ascii: "/")).contains { $0.first == UInt8(ascii: ".") }
    }
    guard !isHidden(name), name.utf8.count < 1024 else { return nil }
    let path = Path("./" + name, relativeTo: folder).resolved
    return path.relative(to: folder.resolved).flatMap { isHidden($0) ? nil : path }
  }

  /// Always a page, so that a browser can show why the very first build failed.
  private func notFound(_ pageSuffix: String) -> Response {
    let page = (try? visible("404.html")?.read()) ?? Array("Not found\n".utf8)
    return Response(404, type: MediaType.of("html"), body: .bytes(page + pageSuffix.utf8))
  }

  private func file(_ path: Path, size: Int, type: String, range: String?) -> Response {
    switch ByteRange(header: range, fileSize: size) {
    case .whole:
      Response(200, type: type, headers: ["Accept-Ranges": "bytes"], body: .file(path, 0..<size))
    case .part(let part):
      Response(
        206, type: type,
        headers: ["Content-Range": "bytes \(part.lowerBound)-\(part.upperBound - 1)/\(size)"],
        body: .file(path, part))
    case .unsatisfiable:
      Response(416, headers: ["Content-Range": "bytes */\(size)"], text: "")
    }
  }
}
