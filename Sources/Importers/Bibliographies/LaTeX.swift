import Bytes
import Text

/// Turns the LaTeX of a bibliography into the text that it prints. An unknown command stays as written.
struct LaTeX {
  private let source: [Unicode.Scalar]
  private var index = 0
  private var output = String.UnicodeScalarView()
  /// The combining marks that wait for their letter, the innermost last.
  private var marks: [Unicode.Scalar] = []
  /// For each open brace, what its end prints.
  private var groups: [String] = []
  private var isMath = false

  static func text(of latex: String) -> String {
    guard latex.utf8.contains(where: "\\{}$~-`'".utf8.contains) else { return latex }
    var reader = LaTeX(source: Array(latex.unicodeScalars))
    while let scalar = reader.next() { reader.read(scalar) }
    return String(reader.output).streamSafe.composed
  }

  /// For an address or a path, where `~` and `--` are themselves but programs escape some signs.
  static func verbatim(_ latex: String) -> String {
    guard latex.utf8.contains(where: "\\{".utf8.contains) else { return latex }
    var text = Array(latex.utf8)
    for sign in "_%&#~$".utf8 {
      for spelling in [[0x7B, 0x5C, sign, 0x7D], [0x7B, sign, 0x7D], [0x5C, sign]] {
        text = text.replacing(spelling, with: [sign])
      }
    }
    let isWrapped = text.starts(with: "\\url{".utf8) && text.last == UInt8(ascii: "}")
    return String(utf8: isWrapped ? Array(text.dropFirst(5).dropLast()) : text)
  }

  private var upcoming: Unicode.Scalar? { index < source.count ? source[index] : nil }

  private mutating func next() -> Unicode.Scalar? {
    defer { index = min(index + 1, source.count) }
    return upcoming
  }

  private mutating func take(_ scalar: Unicode.Scalar) -> Bool {
    guard upcoming == scalar else { return false }
    index += 1
    return true
  }

  private mutating func read(_ scalar: Unicode.Scalar) {
    switch scalar {
    case "\\": command()
    // `x^{10}` is not `x^10`.
    case "{" where isMath && "^_".unicodeScalars.contains(output.last ?? " ") && !isBeforeOneSign:
      openPrintedGroup()
    case "{": groups.append("")
    case "}":
      let ending = groups.popLast() ?? ""
      write(ending)
      // An unknown command may have several arguments, as `\frac{a}{b}` has.
      if ending == "}", take("{") { openPrintedGroup() }
      // An accent over nothing is how `~` and `^` are printed.
      for accent in exchange(&marks, with: []) {
        write(accent == "\u{303}" ? "~" : accent == "\u{302}" ? "^" : "")
      }
    case "$":
      if !isMath, isPrice { write("$") } else { isMath.toggle() }
    case "~": write(" ")
    case "-" where !isMath: write(take("-") ? (take("-") ? "—" : "–") : "-")
    case "`": write(take("`") ? "“" : "‘")
    case "'" where !isMath: write(take("'") ? "”" : "'")
    case " " where !marks.isEmpty: break
    default: write(String(scalar))
    }
  }

  /// Programs that escape nothing leave prices, as in "from $5 to $10". A formula has a closing `$`,
  /// with no space before it.
  private var isPrice: Bool {
    let closing = source.indices[index...].first { source[$0] == "$" && source[$0 - 1] != "\\" }
    guard let closing else { return true }
    return (("0"..."9").contains(source[index]) || source[index] == " ")
      && source[closing - 1] == " "
  }

  private mutating func command() {
    let start = index
    while let scalar = upcoming, scalar.isASCII, scalar.properties.isAlphabetic { index += 1 }
    let isWord = index > start
    if !isWord { _ = next() }
    let name = String(String.UnicodeScalarView(source[start..<index]))
    if let accent = Self.accents[name] {
      marks.append(accent)
    } else if let symbol = Self.symbols[name] {
      // The dotless letters are there only to carry an accent.
      write(!marks.isEmpty && (name == "i" || name == "j") ? name : symbol)
      // A letter swallows the space that ends its name, as in `Gro\ss e`.
      if isWord, name.count <= 2, !isMath { _ = take(" ") }
    } else if name == "url", take("{") {
      while let scalar = next(), scalar != "}" { if scalar != "\\" { write(String(scalar)) } }
    } else if name == "href" || name == "noopsort", take("{") {
      while let scalar = next(), scalar != "}" { continue }
    } else if name == "enquote" || name == "mkbibquote", take("{") {
      write("“")
      groups.append("”")
    } else if Self.styles.contains(name) {
      if isWord { _ = take(" ") }
    } else {
      write("\\" + name)
      if isWord, take("{") { openPrintedGroup() }
    }
  }

  private var isBeforeOneSign: Bool { source.dropFirst(index + 1).first == "}" }

  private mutating func openPrintedGroup() {
    write("{")
    groups.append("}")
  }

  private mutating func write(_ text: String) {
    guard !text.isEmpty else { return }
    output.append(contentsOf: text.unicodeScalars)
    output.append(contentsOf: exchange(&marks, with: []).reversed())
  }
}
