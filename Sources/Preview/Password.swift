/// The password of one run of a server, and the cookie that a browser gets for it.
package struct Password: Sendable {
  /// What a link's query calls it.
  static let parameter = "password"

  package let text: String
  /// A host's other ports are sent the cookie too. So its name holds the port, which lets two
  /// servers run side by side, and its value is not the password.
  private let cookieName: String
  private let token = Self.randomText(length: 32)

  /// - Parameter length: Twelve letters are 54 bits, which is ample for a secret that can be guessed
  ///   only by asking the server, and few enough to type.
  package init(port: String, length: Int = 12) {
    text = Self.randomText(length: length)
    cookieName = "hbsite-" + port
  }

  /// For `Set-Cookie`. `Strict` would fail a link that is opened from another site's page.
  package var cookie: String { "\(cookieName)=\(token); Path=/; HttpOnly; SameSite=Lax" }

  /// In any case, since on-screen keyboards begin with a capital.
  package func matches(_ given: String?) -> Bool { Self.isEqual(given?.lowercased(), to: text) }

  package func hasCookie(in request: Request) -> Bool {
    Self.isEqual(request.cookie(cookieName), to: token)
  }

  /// From the first page of any keyboard, without the letters that look like digits. Swift's
  /// default generator is the system's cryptographic one.
  private static func randomText(length: Int) -> String {
    String((0..<length).compactMap { _ in "abcdefghjkmnpqrstuvwxyz".randomElement() })
  }

  /// Takes the same time wherever the two differ.
  private static func isEqual(_ given: String?, to secret: String) -> Bool {
    guard let given, given.utf8.count == secret.utf8.count else { return false }
    return zip(given.utf8, secret.utf8).reduce(0) { $0 | ($1.0 ^ $1.1) } == 0
  }
}
