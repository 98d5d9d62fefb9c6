import Documents
import Platform

/// Valid only while it is being answered.
struct Request {
  let method: String
  /// Decoded, and without the query.
  let path: String
  let host: String?
  let range: String?
  let basicPassword: String?
  /// Gives a value of the query by its name.
  let parameter: (String) -> String?
  let cookie: (String) -> String?
}

struct Response: Sendable {
  enum Body: Sendable {
    case bytes([UInt8])
    case file(Path, Range<Int>)
  }

  let status: Int
  var headers: [String: String]
  let body: Body

  init(_ status: Int, type: String, headers: [String: String] = [:], body: Body) {
    let always = [
      "Content-Type": type, "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff",
      // The search index is made of scripts, which any other page could otherwise load.
      "Cross-Origin-Resource-Policy": "same-origin",
    ]
    self.status = status
    self.headers = always.merging(headers) { $1 }
    self.body = body
  }

  init(_ status: Int, headers: [String: String] = [:], text: String) {
    self.init(status, type: MediaType.of("txt"), headers: headers, body: .bytes(Array(text.utf8)))
  }
}
