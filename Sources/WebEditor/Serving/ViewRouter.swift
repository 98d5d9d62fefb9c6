import Documents
import Preview

/// Answers at the origin of the owner's view, which can be read and nothing more.
struct ViewRouter: Sendable {
  // No file of the site can have these names, because hidden files are never served.
  static let previewPath = "/.preview"
  private static let scriptPath = "/.editor/frame.js"

  let gate: Gate
  let state: EditorState

  func answer(_ request: Request) -> Response {
    guard let hostName = gate.hostName(of: request), gate.mayRead(request) else {
      return Gate.refusal
    }
    guard request.method == "GET" || request.method == "HEAD" else {
      return Response(405, headers: ["Allow": "GET, HEAD"], text: "")
    }
    if request.path == Self.scriptPath {
      return Response(
        200, type: MediaType.of("js"), body: .bytes(EditorFiles.all["frame.js"] ?? []))
    }
    let editor = gate.editorOrigin(hostName)
    let tag = #"<script src="\#(Self.scriptPath)" data-editor="\#(editor)"></script>"#
    let isPreview = request.path.hasPrefix(Self.previewPath + "/")
    let folder = isPreview ? ServedFolder(folder: state.folders.preview) : state.view.folder
    var response = folder.answer(request, under: isPreview ? Self.previewPath : "", pageSuffix: tag)
    let ancestor = hostName.hasPrefix("[") ? "http://*:\(gate.editorPort)" : editor
    response.headers["Content-Security-Policy"] = "frame-ancestors 'self' \(ancestor)"
    guard response.status == 200 else { return response }
    // The editor's own pages show covers, and no other site's request carries the cookie.
    let isCover = request.path.hasPrefix("/covers/")
    if isCover { response.headers["Cross-Origin-Resource-Policy"] = "cross-origin" }
    if isCover || Self.isAssetNamedByContent(request.path) {
      response.headers["Cache-Control"] = "private, max-age=3600"
    }
    return response
  }

  /// Such as `/assets/site.766eb6a9e3.css`. A page that is shown again after a change waits for none.
  private static func isAssetNamedByContent(_ path: String) -> Bool {
    guard path.hasPrefix("/assets/"), let mark = path.split(separator: ".").dropLast().last else {
      return false
    }
    return mark.count == 10 && mark.allSatisfy(\.isHexDigit)
  }
}
