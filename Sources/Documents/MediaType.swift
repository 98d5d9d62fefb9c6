/// The `Content-Type` of the files that a site may hold.
package enum MediaType {
  /// - Parameter fileExtension: In lower case, without the dot.
  package static func of(_ fileExtension: String) -> String {
    text[fileExtension].map { "\($0); charset=utf-8" } ?? binary[fileExtension]
      ?? BookFormat(fileExtension: fileExtension)?.mediaType ?? "application/octet-stream"
  }

  private static let text = [
    "html": "text/html", "htm": "text/html", "css": "text/css", "js": "text/javascript",
    "mjs": "text/javascript", "txt": "text/plain", "md": "text/plain", "csv": "text/csv",
    "vtt": "text/vtt",
  ]

  private static let binary = [
    "json": "application/json", "webmanifest": "application/manifest+json",
    "xml": "application/xml", "wasm": "application/wasm", "zip": "application/zip",
    "jpg": "image/jpeg", "jpeg": "image/jpeg", "png": "image/png", "webp": "image/webp",
    "gif": "image/gif", "avif": "image/avif", "svg": "image/svg+xml", "ico": "image/x-icon",
    "woff": "font/woff", "woff2": "font/woff2", "ttf": "font/ttf", "otf": "font/otf",
  ]
}
