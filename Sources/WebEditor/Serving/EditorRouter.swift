import Bytes
import Diagnostics
import Documents
import Formats
import Platform
import Preview

/// Answers at the editor's origin: its own files, the actions, and uploads.
struct EditorRouter: Sendable {
  private static let argumentLimit = 32 << 20

  let gate: Gate
  let state: EditorState

  func reply(to request: Request) -> Reply {
    guard let hostName = gate.hostName(of: request) else { return .response(Gate.refusal) }
    if request.method == "GET" || request.method == "HEAD" {
      return .response(file(for: request, hostName: hostName))
    }
    guard gate.mayEdit(request) else { return .response(Gate.refusal) }
    guard let size = request.bodySize else { return .response(Response(411, text: "")) }
    if request.method == "PUT", request.path == "/upload" {
      return upload(request, size: size)
    }
    guard request.method == "POST",
      let action = Action.named[String(request.path.trimmingPrefix("/api/"))]
    else { return .response(Response(404, text: "")) }
    guard size <= Self.argumentLimit else { return .response(Response(413, text: "")) }
    var body: [UInt8] = []
    return .afterBody(
      receive: { body += $0 },
      respond: {
        respond {
          let arguments = try JSONScanner.parse(body, file: "the request")
          return try action.run(Call(arguments: arguments, state: state))
        }
      })
  }

  private func file(for request: Request, hostName: String) -> Response {
    let isLink = request.path == "/" && gate.isLink(request)
    guard isLink || gate.mayRead(request) else { return Gate.refusal }
    let name = request.path == "/" ? "index.html" : String(request.path.dropFirst())
    guard var bytes = EditorFiles.all[name] else { return Response(404, text: "") }
    let view = gate.viewOrigin(hostName)
    // A policy cannot name a host by an IPv6 address.
    let source = hostName.hasPrefix("[") ? "http://*:\(gate.viewPort)" : view
    if name == "index.html" { bytes.replace("{{view}}".utf8, with: view.utf8) }
    var response = Response(200, type: MediaType.of(Path(name).fileExtension), body: .bytes(bytes))
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["Content-Security-Policy"] = [
      "default-src 'self'", "img-src 'self' data: blob: \(source)", "frame-src \(source)",
      "object-src 'none'", "base-uri 'none'", "form-action 'none'", "frame-ancestors 'none'",
    ].joined(separator: "; ")
    if isLink { response.headers["Set-Cookie"] = gate.token.cookie }
    return response
  }

  private func upload(_ request: Request, size: Int) -> Reply {
    do {
      let upload = try state.uploads.begin(
        request.parameter("name") ?? "", in: request.parameter("batch") ?? "", size: size)
      return .afterBody(
        receive: upload.append,
        respond: {
          respond {
            try upload.finish()
            return [:]
          }
        })
    } catch {
      return .response(Response(size > Uploads.sizeLimit ? 413 : 422, json: Refusal(error).json))
    }
  }

  private func respond(with work: () throws -> JSONObject) -> Response {
    do {
      return Response(200, json: try work())
    } catch {
      let refusal = error as? Refusal ?? Refusal(error)
      return Response(refusal.conflicts.isEmpty ? 422 : 409, json: refusal.json)
    }
  }
}

extension Response {
  fileprivate init(_ status: Int, json: JSONObject) {
    self.init(status, type: "application/json", body: .bytes(json.encoded))
  }
}
