import Bytes
import Diagnostics

/// One file of a script bundle, and the names at its top level.
///
/// This is no JavaScript parser. It reads the imports and declarations that begin in a line's first
/// column, which is where any formatter puts those of the top level and no others.
struct Script {
  struct Declaration {
    let name: String
    let isExported: Bool
    let isFunction: Bool
    /// Where the name ends in `body`.
    let end: Int
  }

  struct Import {
    let name: String
    let location: SourceLocation
  }

  private static let keywords = ["async", "function", "class", "const", "let", "var"]

  let isBuiltIn: Bool
  /// Whether it imports or exports. Any other file is a classic script.
  private(set) var isModule = false
  private(set) var imports: [Import] = []
  private(set) var declarations: [Declaration] = []
  /// The text without its imports and the word `export`.
  private(set) var body: [UInt8] = []

  init(_ text: [UInt8], file: String, isBuiltIn: Bool) throws(Diagnostic) {
    self.isBuiltIn = isBuiltIn
    var lines = text.split(separator: 0x0A, omittingEmptySubsequences: false)[...]
    while var line = lines.popFirst() {
      let location = SourceLocation(file: file, line: lines.startIndex)
      if Self.beginsImport(line) {
        while !line.contains(where: \.isQuote), let next = lines.popFirst() {
          line = text[line.startIndex..<next.endIndex]
        }
        try addImports(of: line, at: location)
      } else {
        try add(line, at: location)
      }
    }
  }

  /// Every word that could be a name, wherever it stands.
  var words: [String] { body[...].words.map { String(utf8: $0) } }

  private static func beginsImport(_ line: ArraySlice<UInt8>) -> Bool {
    (line.starts(with: "import ".utf8) || line.starts(with: "import{".utf8))
      && line.contains { $0.isQuote || $0 == UInt8(ascii: "{") }
  }

  private mutating func addImports(of statement: ArraySlice<UInt8>, at location: SourceLocation)
    throws(Diagnostic)
  {
    let clause = statement.dropFirst("import".utf8.count).prefix { !$0.isQuote }
    let names = clause.words.dropLast().map { String(utf8: $0) }
    let opening = clause.first { !$0.isASCIIWhitespace }
    guard opening == nil || opening == UInt8(ascii: "{"), !names.contains("as") else {
      throw .error(
        "a bundle cannot have this form of import", at: location,
        remedy: #"list the names, as in: import { name } from "./file.js";"#)
    }
    isModule = true
    imports += names.map { Import(name: $0, location: location) }
  }

  private mutating func add(_ line: ArraySlice<UInt8>, at location: SourceLocation)
    throws(Diagnostic)
  {
    let isExported = line.starts(with: "export ".utf8)
    let code = isExported ? line.dropFirst("export ".utf8.count) : line
    let (keywords, name) = Self.declaration(in: code)
    // The shared scope gets a copy of each export, which would not follow a variable.
    let isVariable = keywords == ["let"] || keywords == ["var"]
    let isList = code.first == UInt8(ascii: "{") || code.first == UInt8(ascii: "*")
    if isExported,
      isVariable || isList || code.starts(with: "default ".utf8)
        || (name == nil && !keywords.isEmpty)
    {
      throw .error(
        "a bundle cannot have this form of export", at: location,
        remedy: #"put "export" before one named function, class or const"#)
    }
    guard let name else {
      body += line
      return body.append(0x0A)
    }
    isModule = isModule || isExported
    declarations.append(
      Declaration(
        name: String(utf8: name), isExported: isExported, isFunction: keywords.contains("function"),
        end: body.count + name.endIndex - code.startIndex))
    body += code
    body.append(0x0A)
  }

  /// The keywords that begin a line, and the name that follows them.
  private static func declaration(in line: ArraySlice<UInt8>)
    -> (keywords: [String], name: ArraySlice<UInt8>?)
  {
    var found: [String] = []
    var rest = line
    while true {
      let word = rest.prefix(while: \.isInJavaScriptName)
      guard let keyword = keywords.first(where: { $0.utf8.elementsEqual(word) }) else {
        return (found, found.isEmpty || word.isEmpty ? nil : word)
      }
      found.append(keyword)
      rest = rest[word.endIndex...].drop { $0.isASCIIWhitespace || $0 == UInt8(ascii: "*") }
    }
  }
}

extension UInt8 {
  fileprivate var isQuote: Bool { self == UInt8(ascii: "\"") || self == UInt8(ascii: "'") }

  var isInJavaScriptName: Bool {
    isASCIIAlphanumeric || self == UInt8(ascii: "_") || self == UInt8(ascii: "$") || self >= 0x80
  }
}

extension ArraySlice<UInt8> {
  fileprivate var words: [ArraySlice<UInt8>] { split { !$0.isInJavaScriptName } }
}
