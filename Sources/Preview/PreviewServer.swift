import Bytes
import Diagnostics
import Documents
import Platform
import Synchronization

/// Serves a site's folder, and tells open pages when it has been rebuilt.
///
/// Pages poll for the status of the build. A connection held open by each tab would use up the six that a browser
/// allows a host.
package final class PreviewServer: Sendable {
  /// One for each address of the server, the likeliest first. They carry the password, if any.
  package let links: [String]
  /// Nil on loopback, which no other machine can reach.
  package let password: String?
  private let status = BuildStatus()
  private let files: ServedFolder
  private let daemon: HTTPDaemon

  /// Starts serving, until the server is released.
  ///
  /// - Parameter port: Zero for any free port.
  package init(folder: Path, host: String, port: Int, reloadScript: [UInt8]) throws(Diagnostic) {
    let socket = try ListeningSocket(host: host, port: port)
    let password = socket.isLoopback ? nil : Password(port: socket.port)
    self.password = password?.text
    let isNamed = socket.isLoopback && !host.contains(":")
    let hosts = isNamed ? [host.lowercased()] : socket.hosts
    let query = password.map { "?\(Password.parameter)=\($0.text)" } ?? ""
    links = hosts.map { "http://\($0):\(socket.port)/\(query)" }
    files = ServedFolder(folder: folder)
    let router = Router(
      admission: password.map(Admission.password) ?? .localHost(name: hosts[0]),
      files: files, status: status, reloadScript: reloadScript)
    daemon = try HTTPDaemon(socket: socket) { .response(router.answer($0)) }
  }

  /// Reloads the open pages from a build that is still being written.
  package func buildStartedWriting(pages: @escaping PendingPages.Renderer) {
    files.pending.begin(pages)
    status.record(errors: [])
  }

  /// Shows these lines over the open pages. If there are none, the pages are those of this build.
  package func buildFinished(errors: [String]) {
    // First, so that whoever was waiting for the build finds its errors.
    if !errors.isEmpty { status.record(errors: errors) }
    if !files.pending.end(), errors.isEmpty { status.record(errors: []) }
  }
}

private final class BuildStatus: Sendable {
  // Random, so that pages also reload when the server has been restarted.
  private let state = Mutex((build: Int.random(in: 0...1 << 48), errors: [String]()))

  /// Changes with each good build.
  var build: Int { state.withLock { $0.build } }
  /// The build's number, then a line for each error since.
  var report: String { state.withLock { (["\($0.build)"] + $0.errors).joined(separator: "\n") } }

  func record(errors: [String]) {
    state.withLock { $0 = (errors.isEmpty ? $0.build + 1 : $0.build, errors) }
  }
}

private struct Router: Sendable {
  let admission: Admission
  let files: ServedFolder
  let status: BuildStatus
  let reloadScript: [UInt8]

  // No file of the site can have these names, because hidden files are never served.
  private static let scriptPath = "/.preview/reload.js"
  private static let statusPath = "/.preview/news"

  func answer(_ request: Request) -> Response {
    admission.answer(request, mayPrompt: request.path != Self.statusPath) { route(request) }
  }

  private func route(_ request: Request) -> Response {
    guard request.method == "GET" || request.method == "HEAD" else {
      return Response(405, headers: ["Allow": "GET, HEAD"], text: "")
    }
    switch request.path {
    case Self.scriptPath: return Response(200, type: MediaType.of("js"), body: .bytes(reloadScript))
    case Self.statusPath: return Response(200, text: status.report)
    default:
      let tag = #"<script src="\#(Self.scriptPath)" data-build="\#(status.build)"></script>"#
      return files.answer(request, pageSuffix: tag)
    }
  }
}
