import Formats

/// An absolute http or https URL, taken apart.
struct HTTPURL: Hashable, Sendable {
  struct Origin: Hashable, Sendable {
    let scheme: String
    /// In lower case, and without the brackets of an IPv6 address.
    let host: String
    let port: String

    var isLoopback: Bool { isAmong(["localhost", "127.0.0.0/8", "::1"]) }

    /// - Parameter hosts: Domains, addresses or blocks of them, as in `no_proxy`.
    func isAmong(_ hosts: [String]) -> Bool {
      let address = IPAddress(host)
      return hosts.contains { entry in
        if entry == "*" { return true }
        if let address { return IPAddress.Block(entry)?.contains(address) == true }
        return host == entry || host.hasSuffix("." + entry)
      }
    }

    /// Whether a password meant for this server may be sent to `other`.
    func trusts(_ other: Origin) -> Bool {
      self == other
        || port == "80" && other == Origin(scheme: "https", host: host, port: "443")
    }
  }

  let withoutCredentials: String
  /// `user:password`, still percent-encoded.
  let credentials: String?
  let origin: Origin

  /// The whole URL. It may hold a password, so it is for requests only.
  var text: String {
    guard let credentials else { return withoutCredentials }
    let prefix = "\(origin.scheme)://"
    return "\(prefix)\(credentials)@\(withoutCredentials.dropFirst(prefix.count))"
  }

  /// Where a `Location` header leads. Credentials follow only to the same server.
  func redirected(to location: String) -> HTTPURL? {
    guard let next = HTTPURL(location, relativeTo: withoutCredentials) else { return nil }
    guard next.credentials == nil, origin.trusts(next.origin) else { return next }
    return HTTPURL(
      withoutCredentials: next.withoutCredentials, credentials: credentials, origin: next.origin)
  }
}

extension HTTPURL {
  /// Nil unless the result is a well-formed http or https URL.
  ///
  /// libcurl parses it, so that the host that is checked is the host that is contacted.
  init?(_ reference: String, relativeTo base: String? = nil) {
    guard let url = ParsedURL(reference, relativeTo: base), url.convertHostToASCII(),
      let text = url.text,
      WebAddress.isHTTP(text), let scheme = url.scheme, let host = url.host, let port = url.port
    else { return nil }
    self.init(
      withoutCredentials: WebAddress.withoutCredentials(text), credentials: url.credentials,
      origin: Origin(
        scheme: scheme, host: host.lowercased().filter { $0 != "[" && $0 != "]" }, port: port))
  }
}
