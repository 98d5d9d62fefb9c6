import CMicroHTTPD
import Diagnostics
import Platform

/// libmicrohttpd, answering on threads of its own for as long as this object lives.
package final class HTTPDaemon: Sendable {
  fileprivate final class Handler: Sendable {
    let reply: @Sendable (Request) -> Reply

    init(_ reply: @escaping @Sendable (Request) -> Reply) {
      self.reply = reply
    }
  }

  /// Lives from a request's head until its connection has done with it.
  fileprivate final class Exchange {
    let reply: Reply

    init(_ reply: Reply) {
      self.reply = reply
    }
  }

  /// An unwanted body up to this size is read all the same, since an early answer closes the connection.
  fileprivate static let drainLimit = 1 << 20

  private let handler: Handler
  // Only `deinit` uses it.
  private nonisolated(unsafe) let daemon: OpaquePointer

  /// Takes over the socket, and closes it in the end.
  package init(socket: ListeningSocket, reply: @escaping @Sendable (Request) -> Reply)
    throws(Diagnostic)
  {
    handler = Handler(reply)
    let daemon = mhd_start_on_socket(
      socket.descriptor,
      { context, connection, path, method, _, piece, pieceSize, state in
        guard let context, let path, let method, let pieceSize, let state else { return mhd_no }
        guard let begun = state.pointee else {
          let request = Request(
            method: String(cString: method), path: String(cString: path), on: connection)
          let reply = Unmanaged<Handler>.fromOpaque(context).takeUnretainedValue().reply(request)
          if case .response(let response) = reply, request.bodySize ?? 0 > HTTPDaemon.drainLimit {
            return send(response, on: connection)
          }
          state.pointee = Unmanaged.passRetained(Exchange(reply)).toOpaque()
          return mhd_yes
        }
        let bytes = Array(UnsafeRawBufferPointer(start: piece, count: pieceSize.pointee))
        pieceSize.pointee = 0
        switch Unmanaged<Exchange>.fromOpaque(begun).takeUnretainedValue().reply {
        case .response(let response) where bytes.isEmpty: return send(response, on: connection)
        case .afterBody(_, let respond) where bytes.isEmpty: return send(respond(), on: connection)
        case .afterBody(let receive, _): receive(bytes)
        case .response: break
        }
        return mhd_yes
      },
      { _, _, state, _ in
        if let begun = state?.pointee { Unmanaged<Exchange>.fromOpaque(begun).release() }
        state?.pointee = nil
      }, Unmanaged.passUnretained(handler).toOpaque())
    guard let daemon else {
      throw .error("cannot start the server", at: nil, remedy: "close some programs and try again")
    }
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
      method: method, path: path, basicPassword: password.map { String(cString: $0) },
      header: { value($0) },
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
