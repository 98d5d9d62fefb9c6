import Preview

/// Tells the owner's requests from all others.
///
/// The token can edit, and only the editor's own script holds it. The cookie can only read, since a
/// browser sends it to every port of the host.
struct Gate: Sendable {
  /// What a link's query calls the token.
  static let parameter = "token"

  static let refusal = Response(
    403, text: "Open the link that \"hbsite edit\" printed. It is new each time.\n")

  let token: Password
  let hostNames: Set<String>
  let editorPort: String
  let viewPort: String

  /// The name by which the browser knows this machine; nil for a request that another site made, or
  /// made by pointing its own name here.
  func hostName(of request: Request) -> String? {
    guard let name = request.hostName, hostNames.contains(name), let host = request.host,
      request.header("Origin").map({ $0 == "http://" + host }) ?? true,
      // A worker would go on answering for this port after the editor has stopped.
      request.header("Service-Worker") == nil
    else { return nil }
    return name
  }

  func isLink(_ request: Request) -> Bool { token.matches(request.parameter(Self.parameter)) }

  func mayRead(_ request: Request) -> Bool { token.hasCookie(in: request) }

  func mayEdit(_ request: Request) -> Bool {
    token.matches(request.header("Authorization").map { String($0.trimmingPrefix("Bearer ")) })
  }

  func editorOrigin(_ hostName: String) -> String { "http://\(hostName):\(editorPort)" }

  func viewOrigin(_ hostName: String) -> String { "http://\(hostName):\(viewPort)" }
}
