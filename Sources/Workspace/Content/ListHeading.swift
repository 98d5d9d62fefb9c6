import Bytes

/// The first line of a list's item: a book's id or title, and perhaps the start of a comment.
struct ListHeading {
  struct Reading {
    let name: String
    var comment = ""
    /// A colon is in too many titles to end anything but an id.
    var mustBeID = false
  }

  /// More dashes than this are in the comment.
  private static let mostCuts = 4
  private static let marks: [(open: String, close: String)] = [
    ("**", "**"), ("*", "*"), ("_", "_"), ("`", "`"), ("\"", "\""), ("“", "”"), ("<book:", ">"),
    ("[[", "]]"),
  ]

  /// From the longest name to the shortest, since a title may hold a dash.
  let readings: [Reading]

  init(_ line: String) {
    let dashes = [" - ", " -- ", " – ", "—"].flatMap { line.ranges(of: $0).prefix(Self.mostCuts) }
    var readings = dashes.sorted { $0.lowerBound > $1.lowerBound }.map {
      Reading(
        name: String(line[..<$0.lowerBound]).trimmed,
        comment: String(line[$0.upperBound...]).trimmed)
    }
    if let colon = line.firstRange(of: ": ") {
      readings.append(
        Reading(
          name: String(line[..<colon.lowerBound]), comment: String(line[colon.upperBound...]),
          mustBeID: true))
    }
    self.readings =
      [Self.markedReading(of: line), Reading(name: line)].compactMap(\.self) + readings
  }

  /// What a message should call the book.
  var likeliestName: String {
    (readings.filter { !$0.mustBeID }.min { $0.name.count < $1.name.count } ?? readings[0]).name
  }

  /// Of a name in emphasis or quotes, or a link such as `[Pro Git](book:pro-git)` or `[[Pro Git]]`.
  private static func markedReading(of line: String) -> Reading? {
    var (text, marks) = (line[...], Self.marks)
    if line.hasPrefix("["), let link = line.firstRange(of: "](book:") {
      text = line[link.lowerBound...]
      marks = [(open: "](book:", close: ")")]
    }
    guard let (open, close) = marks.first(where: { text.hasPrefix($0.open) }),
      case let inside = text.dropFirst(open.count), let end = inside.firstRange(of: close)
    else { return nil }
    let name = String(inside[..<end.lowerBound].prefix { open != "[[" || $0 != "|" })
    return Reading(
      name: open.hasSuffix("book:") ? name.percentDecoded : name,
      comment: String(inside[end.upperBound...].drop { " :,.-–—".contains($0) }))
  }
}
