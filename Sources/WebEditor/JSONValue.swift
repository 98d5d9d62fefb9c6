import Bytes

/// What an action can answer with.
protocol JSONValue: Sendable {
  func write(to writer: inout JSONWriter)
}

typealias JSONObject = [String: any JSONValue]

extension JSONValue {
  var encoded: [UInt8] {
    var writer = JSONWriter()
    write(to: &writer)
    return writer.bytes
  }
}

extension String: JSONValue {
  func write(to writer: inout JSONWriter) { writer.string(self) }
}

extension Int: JSONValue {
  func write(to writer: inout JSONWriter) { writer.integer(self) }
}

extension Bool: JSONValue {
  func write(to writer: inout JSONWriter) { writer.encoded(ArraySlice(description.utf8)) }
}

extension Optional: JSONValue where Wrapped: JSONValue {
  func write(to writer: inout JSONWriter) {
    guard let self else { return writer.encoded(ArraySlice("null".utf8)) }
    self.write(to: &writer)
  }
}

extension Array: JSONValue where Element: JSONValue {
  func write(to writer: inout JSONWriter) {
    writer.array { writer in
      for item in self { item.write(to: &writer) }
    }
  }
}

extension JSONObject: JSONValue {
  func write(to writer: inout JSONWriter) {
    writer.object { writer in
      for (key, value) in sorted(by: { $0.key < $1.key }) {
        writer.key(escaping: key)
        value.write(to: &writer)
      }
    }
  }
}
