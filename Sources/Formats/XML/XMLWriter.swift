import Bytes

/// Writes well-formed XML, whatever is in the texts and values that it is given.
package struct XMLWriter {
  /// One whose value is nil is left out.
  package typealias Attributes = KeyValuePairs<String, String?>

  package private(set) var bytes: [UInt8] = []

  package init() {}

  package static func document(_ root: (inout XMLWriter) -> Void) -> [UInt8] {
    var writer = XMLWriter()
    writer.bytes.append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n")
    root(&writer)
    return writer.bytes
  }

  package mutating func element(
    _ name: String, _ attributes: Attributes = [:], content: (inout XMLWriter) -> Void
  ) {
    open(name, attributes.lazy.map { ($0.key, $0.value) })
    content(&self)
    close(name)
  }

  package mutating func element(_ name: String, _ attributes: Attributes = [:], text: String) {
    element(name, attributes) { $0.text(text) }
  }

  package mutating func emptyElement(_ name: String, _ attributes: Attributes = [:]) {
    open(name, attributes.lazy.map { ($0.key, $0.value) }, isEmpty: true)
  }

  package mutating func open(
    _ name: String, _ attributes: some Sequence<(String, String?)>, isEmpty: Bool = false
  ) {
    bytes.append(UInt8(ascii: "<"))
    bytes.append(name)
    for case (let name, let value?) in attributes {
      bytes.append(String(joining: " ", name, "=\""))
      text(value)
      bytes.append(UInt8(ascii: "\""))
    }
    bytes.append(isEmpty ? "/>" : ">")
  }

  package mutating func close(_ name: String) { bytes.append(String(joining: "</", name, ">")) }

  package mutating func text(_ text: String) {
    bytes.append(escapingMarkup: text.withoutControlCharacters)
  }

  package mutating func append(_ other: XMLWriter) { bytes += other.bytes }
}
