import Bytes
import CXML

/// The front end to libxml2, which fills a `MarkupTree` from its SAX events. It reads one document.
final class MarkupParser {
  /// libxml2 makes what it can of `flawedXML` and of `html`.
  enum Syntax { case xml, flawedXML, html }

  private typealias Text = UnsafePointer<xmlChar>

  /// For a document that is read a part at a time. `body` is given each child of an element that
  /// `parents` names, until it returns false, and no element is kept once it has ended.
  var stream: (parents: Set<String>, body: (MarkupTree, _ child: Int, _ parent: Int) -> Bool)?

  private let syntax: Syntax
  private let nodeLimit: Int
  @exclusivity(unchecked) private var tree = MarkupTree()
  /// Each with the size of `tree.bytes` before it. Nil for one that is too deep to be a node.
  @exclusivity(unchecked) private var open: [(node: Int, bytes: Int)?] = []
  /// libxml2 keeps one copy of each name, so its address stands for it.
  @exclusivity(unchecked) private var names: [SIMD3<Int>: Int] = [:]
  /// The size of `open` with one of the stream's parents last in it; nil outside those.
  private var streamDepth: Int?
  private var isStopped = false
  private var isInText = false
  private var hasUnknownEntity = false
  private var failure: MarkupError?
  private var context: xmlParserCtxtPtr?

  private static let initialization: Void = xmlInitParser()

  init(_ syntax: Syntax, nodeLimit: Int = XMLLimits.nodes) {
    self.syntax = syntax
    self.nodeLimit = nodeLimit
  }

  /// Nil too if it uses an entity that only a DTD defines.
  func treeIfWellFormed(_ utf8: [UInt8]) throws(MarkupError) -> MarkupTree? {
    try parse(utf8) == nil && !hasUnknownEntity ? tree : nil
  }

  func tree(_ utf8: [UInt8]) throws(MarkupError) -> MarkupTree {
    if let flaw = try parse(utf8), syntax == .xml { throw flaw }
    return tree
  }

  /// Ends the reading early, with a failure or without.
  private func stop(_ failure: MarkupError?) {
    (isStopped, self.failure) = (true, failure)
    xmlStopParser(context)
  }

  /// - Returns: Nil if the document is well formed.
  private func parse(_ bytes: [UInt8]) throws(MarkupError) -> MarkupError? {
    guard bytes.count <= XMLLimits.size else {
      throw MarkupError(pastLimit: "is larger than \(XMLLimits.size.asSizeLimit)")
    }
    if syntax == .html { try XMLLimits.check(html: bytes) } else { try XMLLimits.check(xml: bytes) }
    _ = Self.initialization
    // Errors of encoding go to standard error whatever the options, unless this thread has a handler.
    xmlSetStructuredErrorFunc(nil) { _, _ in }
    context = syntax == .html ? htmlNewParserCtxt() : xmlNewParserCtxt()
    defer { xmlFreeParserCtxt(context) }
    context?.pointee.sax.pointee = Self.handler(for: syntax)
    // With user data of its own, libxml2 looks up no entity but the five that XML defines.
    context?.pointee.userData = Unmanaged.passUnretained(self).toOpaque()
    var options = [XML_PARSE_NONET, XML_PARSE_NOERROR, XML_PARSE_NOWARNING, XML_PARSE_IGNORE_ENC]
    if syntax != .html { options.append(XML_PARSE_NOENT) }
    if syntax == .flawedXML { options.append(XML_PARSE_RECOVER) }
    let flags = Int32(options.reduce(0) { $0 | $1.rawValue })
    if stream == nil { tree.bytes.reserveCapacity(bytes.count) }
    bytes.withUnsafeBytes {
      let start = $0.baseAddress?.assumingMemoryBound(to: CChar.self)
      let read = syntax == .html ? htmlCtxtReadMemory : xmlCtxtReadMemory
      xmlFreeDoc(read(context, start, Int32($0.count), nil, "UTF-8", flags))
    }
    if let failure { throw failure }
    stream = nil
    while !open.isEmpty { end() }
    guard !isStopped, tree.nodes.isEmpty || context?.pointee.wellFormed != 1 else { return nil }
    let line = xmlCtxtGetLastError(context).map { Int($0.pointee.line) }
    return MarkupError(problem: "is not well-formed XML", line: line)
  }

  private func name(_ local: Text?, prefix: Text? = nil, namespace: Text? = nil) -> Int {
    let key = SIMD3(Int(bitPattern: local), Int(bitPattern: prefix), Int(bitPattern: namespace))
    if let known = names[key] { return known }
    // libxml2 leaves a prefix in place when the document has not declared it.
    let parts = [prefix, local].compactMap { $0.map { String(cString: $0) } }
      .flatMap { $0.split(separator: ":") }.map(String.init)
    let written = parts.last ?? ""
    tree.names.append(
      .init(
        prefix: parts.dropLast().first?.lowercased() ?? "", local: written.lowercased(),
        written: written, namespace: namespace.map { String(cString: $0) } ?? ""))
    if tree.names.count > nodeLimit { stop(tooManyNodes) }
    names[key] = tree.names.count - 1
    return tree.names.count - 1
  }

  private var tooManyNodes: MarkupError {
    MarkupError(pastLimit: "has more than \(nodeLimit.grouped) elements, attributes and texts")
  }

  private func addAttribute(_ name: Int, value: ByteView) {
    let start = tree.bytes.count
    tree.bytes.append(contentsOf: value)
    tree.attributes.append(.init(name: name, value: start..<tree.bytes.count))
  }

  /// - Parameter attributeCount: How many of the last attributes are this element's.
  private func start(_ name: Int, attributeCount: Int) {
    isInText = false
    if open.count >= XMLLimits.openElements {
      stop(MarkupError(pastLimit: "nests elements more than \(open.count.grouped) deep"))
    }
    if tree.nodes.count + tree.attributes.count >= nodeLimit { stop(tooManyNodes) }
    guard open.count < XMLLimits.depth else { return open.append(nil) }
    let own = tree.attributes.count - attributeCount..<tree.attributes.count
    let bytes = own.isEmpty ? tree.bytes.count : tree.attributes[own.lowerBound].value.lowerBound
    open.append((tree.nodes.count, bytes))
    tree.nodes.append(.init(name: name, content: own, end: 0, line: xmlSAX2GetLineNumber(context)))
    if streamDepth == nil, stream?.parents.contains(tree.names[name].written) == true {
      streamDepth = open.count
    }
  }

  private func end() {
    isInText = false
    guard case (let node, let bytes)?? = open.popLast() else { return }
    tree.nodes[node].end = tree.nodes.count
    guard open.count <= streamDepth ?? .max, let stream, case let parent?? = open.last else {
      return
    }
    if open.count != streamDepth {
      streamDepth = nil
    } else if !stream.body(tree, node, parent.node) {
      stop(nil)
    }
    let attributes = tree.nodes[node].content.lowerBound
    tree.nodes.removeSubrange((parent.node + 1)...)
    tree.attributes.removeSubrange(attributes...)
    tree.bytes.removeSubrange(bytes...)
  }

  private func add(text: ByteView) {
    // Text comes in pieces, which become one node.
    let start = isInText ? tree.nodes.removeLast().content.lowerBound : tree.bytes.count
    tree.bytes.append(contentsOf: text)
    tree.nodes.append(
      .init(name: nil, content: start..<tree.bytes.count, end: tree.nodes.count + 1))
    isInText = true
  }

  private static func of(_ data: UnsafeMutableRawPointer?) -> MarkupParser? {
    data.map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
  }

  private static func handler(for syntax: Syntax) -> xmlSAXHandler {
    var handler = xmlSAXHandler()
    handler.characters = { data, start, count in
      MarkupParser.of(data)?.add(text: ByteView(start: start, count: Int(count)))
    }
    handler.ignorableWhitespace = handler.characters
    handler.cdataBlock = handler.characters
    handler.reference = { data, _ in MarkupParser.of(data)?.hasUnknownEntity = true }
    guard syntax != .html else {
      handler.endElement = { data, _ in MarkupParser.of(data)?.end() }
      handler.startElement = { data, name, fields in
        guard let parser = MarkupParser.of(data) else { return }
        var count = 0
        while let name = fields?[2 * count] {
          let value = fields?[2 * count + 1]
          parser.addAttribute(
            parser.name(name),
            value: ByteView(start: value, count: Int(xmlStrlen(value))))
          count += 1
        }
        parser.start(parser.name(name), attributeCount: count)
      }
      return handler
    }
    handler.initialized = XML_SAX2_MAGIC
    handler.endElementNs = { data, _, _, _ in MarkupParser.of(data)?.end() }
    handler.startElementNs = { data, name, prefix, namespace, _, _, count, _, fields in
      guard let parser = MarkupParser.of(data) else { return }
      // Each attribute has a name, a prefix, a namespace, and its value's start and end.
      for index in 0..<Int(count) {
        guard let field = fields?.advanced(by: 5 * index) else { return }
        let length = Int(bitPattern: field[4]) - Int(bitPattern: field[3])
        parser.addAttribute(
          parser.name(field[0], prefix: field[1], namespace: field[2]),
          value: ByteView(start: field[3], count: length))
      }
      parser.start(
        parser.name(name, prefix: prefix, namespace: namespace), attributeCount: Int(count))
    }
    return handler
  }
}
