import Platform

/// The proxies that the environment names, by the variables that curl reads.
///
/// The choice is made here and not by curl, because the address rule must know whether a
/// connection leads to the server or to a proxy.
struct Proxies: Sendable {
  private let http: String?
  private let https: String?
  private let exceptions: [String]
  private let bypassesLoopback: Bool

  init(bypassesLoopback: Bool = true, variable: (String) -> String? = { Environment[$0] }) {
    let fallback = variable("all_proxy") ?? variable("ALL_PROXY")
    http = variable("http_proxy") ?? fallback
    https = variable("https_proxy") ?? variable("HTTPS_PROXY") ?? fallback
    let listed = (variable("no_proxy") ?? variable("NO_PROXY") ?? "").lowercased()
    self.bypassesLoopback = bypassesLoopback
    exceptions = listed.split { $0 == "," || $0 == " " }.map { String($0.drop { $0 == "." }) }
  }

  func proxy(for origin: HTTPURL.Origin) -> String? {
    guard let proxy = origin.scheme == "https" ? https : http else { return nil }
    return (bypassesLoopback && origin.isLoopback) || origin.isAmong(exceptions) ? nil : proxy
  }
}
