import CMicroHTTPD
import Platform

/// libmicrohttpd, answering on a thread of its own for as long as this object lives.
final class HTTPDaemon: Sendable {
  fileprivate final class Handler: Sendable {
    let answer: @Sendable (Request) -> Response

    init(_ answer: @escaping @Sendable (Request) -> Response) {
      self.answer = answer
    }
  }

  private let handler: Handler
  // Only `deinit` uses it.
  private nonisolated(unsafe) let daemon: OpaquePointer

  /// Takes over the socket, and closes it in the end.
  init?(socket: ListeningSocket, answer: @escaping @Sendable (Request) -> Response) {
    handler = Handler(answer)
    let context = Unmanaged.passUnretained(handler).toOpaque()
    let daemon = mhd_start_on_socket(
      socket.descriptor,
      { context, connection, path, method, _, _, uploadSize, state in
        guard let context, let path, let method, let uploadSize, let state else { return mhd_no }
        // Answering before the whole request has been read would close the connection.
        guard state.pointee != nil, uploadSize.pointee == 0 else {
          (state.pointee, uploadSize.pointee) = (context, 0)
          return mhd_yes
        }
        let request = Request(
          method: String(cString: method), path: String(cString: path), on: connection)
        let handler = Unmanaged<Handler>.fromOpaque(context).takeUnretainedValue()
        return send(handler.answer(request), on: connection)
      }, context)
    guard let daemon else { return nil }
    self.daemon = daemon
  }

  deinit {
    MHD_stop_daemon(daemon)
  }
}

extension Request {
  fileprivate init(method: String, path: String, on connection: OpaquePointer?) {
    func value(_ name: String, _ kind: MHD_ValueKind = mhd_header_kind) -> String? {
      MHD_lookup_connection_value(connection, kind, name).map { String(cString: $0) }
    }
    let password = mhd_basic_password(connection)
    defer { MHD_free(password) }
    self.init(
      method: method, path: path, host: value("Host"),
      // No validator is ever sent, so none can match.
      range: value("If-Range") == nil ? value("Range") : nil,
      basicPassword: password.map { String(cString: $0) },
      parameter: { value($0, mhd_query_kind) }, cookie: { value($0, mhd_cookie_kind) })
  }
}

private func send(_ response: Response, on connection: OpaquePointer?) -> MHD_Result {
  guard let message = message(with: response.body) else { return mhd_no }
  defer { MHD_destroy_response(message) }
  for (name, value) in response.headers { MHD_add_response_header(message, name, value) }
  return MHD_queue_response(connection, UInt32(response.status), message)
}

private func message(with body: Response.Body) -> OpaquePointer? {
  switch body {
  case .bytes(var bytes):
    return MHD_create_response_from_buffer(bytes.count, &bytes, mhd_must_copy)
  case .file(let path, let range):
    let descriptor = open(path.string, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { return nil }
    let message = MHD_create_response_from_fd_at_offset64(
      UInt64(range.count), descriptor, UInt64(range.lowerBound))
    if message == nil { close(descriptor) }
    return message
  }
}
