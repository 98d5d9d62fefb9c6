import Diagnostics
import Platform

/// A TCP socket that is ready to accept connections. Whoever serves on it closes it.
package struct ListeningSocket {
  package static let loopbackHosts = ["localhost", "127.0.0.1", "[::1]"]

  let descriptor: Int32
  /// The numeric address that it is bound to.
  let address: String
  package let port: String

  /// - Parameter port: Zero for any free port.
  package init(host: String, port: Int) throws(Diagnostic) {
    func failure(_ reason: UnsafePointer<CChar>, remedy: String) -> Diagnostic {
      let reason = String(cString: reason).lowercased()
      return .error("cannot listen on \(host), port \(port): \(reason)", at: nil, remedy: remedy)
    }
    guard (0...65_535).contains(port) else {
      throw failure("no such port", remedy: "give --port a number up to 65535")
    }
    var hints = addrinfo()
    #if canImport(Darwin)
      hints.ai_socktype = SOCK_STREAM
    #else
      hints.ai_socktype = Int32(SOCK_STREAM.rawValue)
    #endif
    // Browsers try both loopback addresses for this name, and every machine has this one.
    let name = host == "localhost" ? "127.0.0.1" : host.filter { $0 != "[" && $0 != "]" }
    var found: UnsafeMutablePointer<addrinfo>?
    let status = getaddrinfo(name, String(port), &hints, &found)
    guard status == 0, let found else {
      throw failure(gai_strerror(status), remedy: "give --host an address of this machine")
    }
    defer { freeaddrinfo(found) }

    var local = found.pointee
    descriptor = socket(local.ai_family, local.ai_socktype, local.ai_protocol)
    var yes: Int32 = 1
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &yes, socklen_t(MemoryLayout<Int32>.size))
    guard bind(descriptor, local.ai_addr, local.ai_addrlen) == 0, listen(descriptor, 128) == 0,
      fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0, fcntl(descriptor, F_SETFL, O_NONBLOCK) == 0,
      getsockname(descriptor, local.ai_addr, &local.ai_addrlen) == 0
    else {
      let code = errno
      close(descriptor)
      let flag = code == EADDRINUSE || code == EACCES ? "--port" : "--host"
      throw failure(strerror(code), remedy: "choose another with \(flag)")
    }
    (address, self.port) = Self.names(of: local.ai_addr, length: local.ai_addrlen)
  }

  package var isLoopback: Bool { address == "::1" || address.hasPrefix("127.") }

  /// As a URL writes them, the addresses at which it can be reached, the likeliest first.
  package var hosts: [String] {
    guard address == "0.0.0.0" || address == "::" else {
      return [address.contains(":") ? "[\(address)]" : address]
    }
    let own = Self.networkAddresses()
    return own.isEmpty ? [address == "::" ? "[::1]" : "127.0.0.1"] : own
  }

  /// This machine's IPv4 addresses. Those of tunnels, containers and virtual machines come last.
  private static func networkAddresses() -> [String] {
    var first: UnsafeMutablePointer<ifaddrs>?
    guard getifaddrs(&first) == 0, let first else { return [] }
    defer { freeifaddrs(first) }
    var (physical, virtual): ([String], [String]) = ([], [])
    for entry in sequence(first: first, next: \.pointee.ifa_next).map(\.pointee) {
      guard let local = entry.ifa_addr,
        entry.ifa_flags & UInt32(IFF_RUNNING | IFF_LOOPBACK) == UInt32(IFF_RUNNING)
      else { continue }
      let address = names(of: local, length: socklen_t(MemoryLayout<sockaddr_in>.size)).address
      guard address.contains(".") else { continue }
      // Systems name Ethernet and Wi-Fi so.
      let isPhysical = ["en", "eth", "wl"].contains(
        where: String(cString: entry.ifa_name).hasPrefix)
      if isPhysical { physical.append(address) } else { virtual.append(address) }
    }
    return physical + virtual
  }

  private static func names(of local: UnsafePointer<sockaddr>?, length: socklen_t)
    -> (address: String, port: String)
  {
    var address = [CChar](repeating: 0, count: 128)
    var port = [CChar](repeating: 0, count: 16)
    getnameinfo(local, length, &address, 128, &port, 16, NI_NUMERICHOST | NI_NUMERICSERV)
    func text(_ characters: UnsafePointer<CChar>) -> String { String(cString: characters) }
    return (text(address), text(port))
  }
}
