/// Decides whom a server answers.
enum Admission: Sendable {
  /// For a server on loopback, which is known by this name besides the usual ones.
  case localHost(name: String)
  /// For one that other machines can reach, and may know by any name.
  case password(Password)

  /// Refuses the request, or has `respond` answer it.
  ///
  /// - Parameter mayPrompt: False for a request that a page repeats by itself.
  func answer(_ request: Request, mayPrompt: Bool, with respond: () -> Response) -> Response {
    switch self {
    case .localHost(let name):
      guard request.hostName.map({ Self.isLocal($0, ownName: name) }) ?? true else {
        return Response(403, text: "This preview answers only to localhost; see --host.\n")
      }
      return respond()
    case .password(let password):
      if password.matches(request.parameter(Password.parameter)) {
        // A redirect keeps the password out of the address bar, bookmarks and `Referer`.
        return Response(303, headers: ["Location": "/", "Set-Cookie": password.cookie], text: "")
      }
      if password.hasCookie(in: request) { return respond() }
      guard password.matches(request.basicPassword) else {
        return Response(
          401, headers: mayPrompt ? ["WWW-Authenticate": #"Basic realm="hbsite""#] : [:],
          text: "Open the link that hbsite printed, or give its password with any user name.\n")
      }
      // A browser sends the password unasked only below the folder where it first gave it.
      var response = respond()
      response.headers["Set-Cookie"] = password.cookie
      return response
    }
  }

  /// A foreign name means that some web page has pointed its own domain at this machine.
  private static func isLocal(_ name: String, ownName: String) -> Bool {
    ([ownName] + ListeningSocket.loopbackHosts).contains(name) || name.hasSuffix(".localhost")
  }
}
