import Bytes
import Formats

/// The words that tesseract found on a page, with their places.
package struct RecognizedPage: Equatable, Sendable {
  struct Word: Equatable, Sendable {
    /// Left, top, width and height, in pixels.
    let box: [Int]
    /// With the space that follows it, if any does.
    var text: String
  }

  static let numberLimit = 100_000

  package let number: Int
  /// As tesseract names it, such as `eng+deu`.
  let language: String
  /// Of the picture that was read. Its height follows from the page's shape.
  private var width = 0
  /// Empty for a page that is blank, or whose own text is as good.
  var lines: [[Word]] = []

  package var hasWords: Bool { !lines.isEmpty }

  /// - Parameter table: tesseract's `tsv`. A row has a level, five numbers, a box, a score and text.
  init(number: Int, language: String, table: [UInt8]) {
    (self.number, self.language) = (number, language)
    var line: [Word] = []
    for row in table.split(separator: 0x0A) {
      let cells = row.split(separator: 0x09, omittingEmptySubsequences: false).map {
        String(utf8: $0)
      }
      let box = cells.dropFirst(6).prefix(4).compactMap { Int($0) }
      guard cells.count == 12, box.count == 4 else { continue }
      if cells[0] == "1" { width = box[2] }
      if cells[0] == "4", !line.isEmpty { lines.append(exchange(&line, with: [])) }
      guard cells[0] == "5", let text = cells[11].singleLine.nonEmpty else { continue }
      if let last = line.last, !Self.runOn(last.text, text) { line[line.count - 1].text += " " }
      line.append(Word(box: box, text: text))
    }
    if !line.isEmpty { lines.append(line) }
  }

  init?(_ node: Node) {
    guard let number = node["page"]?.integer, (1...Self.numberLimit).contains(number),
      let width = node["width"]?.integer, let lines = node["lines"]?.items
    else { return nil }
    (self.number, self.width, language) = (number, width, node["language"]?.text ?? "")
    for line in lines {
      let words = (line.items ?? []).compactMap(\.items).compactMap { cells -> Word? in
        let box = cells.prefix(4).compactMap(\.integer)
        guard box.count == 4, cells.count == 5, let text = cells[4].text else { return nil }
        return Word(box: box, text: text.withoutControlCharacters)
      }
      guard words.count == line.items?.count else { return nil }
      self.lines.append(words)
    }
  }

  var text: String { lines.map { $0.map(\.text).joined() + "\n" }.joined() }

  /// As a transcript has it.
  var line: [UInt8] {
    var writer = JSONWriter()
    write(to: &writer)
    return writer.bytes + [0x0A]
  }

  package func write(to writer: inout JSONWriter) {
    writer.object { writer in
      writer.member("page", literal: number)
      writer.member("language", language)
      writer.member("width", literal: width)
      writer.key("lines")
      writer.array { writer in
        for line in lines {
          writer.array { writer in
            for word in line {
              writer.array { writer in
                for number in word.box { writer.integer(number) }
                writer.string(word.text)
              }
            }
          }
        }
      }
    }
  }

  /// Chinese and Japanese have no spaces, though tesseract cuts them into words.
  private static func runOn(_ left: String, _ right: String) -> Bool {
    [left.unicodeScalars.last, right.unicodeScalars.first].allSatisfy { scalar in
      scalar.map { (0x2E80...0x9FFF).contains($0.value) || (0xFF00...0xFFEF).contains($0.value) }
        == true
    }
  }
}
