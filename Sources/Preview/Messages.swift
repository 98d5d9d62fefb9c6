import Documents
import Platform

/// The head of a request, which is valid only until it has been given a `Reply`.
package struct Request {
  package let method: String
  /// Decoded, and without the query.
  package let path: String
  let basicPassword: String?
  package let header: (String) -> String?
  /// Gives a value of the query by its name.
  package let parameter: (String) -> String?
  let cookie: (String) -> String?

  package var host: String? { header("Host") }

  /// As the host's name is written in a URL, in lower case and without the port.
  package var hostName: String? {
    host.map { host in
      let end = host.hasSuffix("]") ? nil : host.lastIndex(of: ":")
      return host[..<(end ?? host.endIndex)].lowercased()
    }
  }

  /// No validator is ever sent, so none can match.
  var range: String? { header("If-Range") == nil ? header("Range") : nil }

  /// Nil unless it is known beforehand, in which case no more is ever received.
  package var bodySize: Int? {
    header("Transfer-Encoding") == nil ? header("Content-Length").flatMap { Int($0) } : nil
  }
}

package enum Reply {
  case response(Response)
  /// `respond` is not called for a body that is cut short.
  case afterBody(receive: ([UInt8]) -> Void, respond: () -> Response)
}

package struct Response: Sendable {
  package enum Body: Sendable {
    case bytes([UInt8])
    case file(Path, Range<Int>)
  }

  package let status: Int
  package var headers: [String: String]
  let body: Body

  package init(_ status: Int, type: String, headers: [String: String] = [:], body: Body) {
    let always = [
      "Content-Type": type, "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff",
      // The search index is made of scripts, which any other page could otherwise load.
      "Cross-Origin-Resource-Policy": "same-origin",
    ]
    self.status = status
    self.headers = always.merging(headers) { $1 }
    self.body = body
  }

  package init(_ status: Int, headers: [String: String] = [:], text: String) {
    self.init(status, type: MediaType.of("txt"), headers: headers, body: .bytes(Array(text.utf8)))
  }
}
