import Bytes
import Catalog
import Diagnostics
import Synchronization
import Text

/// How one source of books was understood, and what in it was passed over.
package struct SourceExplanation: Sendable {
  package let name: String
  package internal(set) var format = ""
  /// Nil unless the source is a text file.
  package internal(set) var encoding: TextEncoding?
  package internal(set) var bookCount = 0
  package internal(set) var firstBook: BookRecord?
  /// What a file of clippings has in place of books.
  package internal(set) var quotedBooks: [QuotedBook] = []
  /// The program that wrote it, if it is an export.
  var dialect = Dialect.plain
  var allColumns: [Column] = []
  private var otherParts: [(kind: String, names: [String])] = []
  /// What is not a column, a sheet or a list, and so has a notice and a cure of its own.
  private var otherContent: [(phrase: String, remedy: String)] = []

  init(name: String) {
    self.name = name
  }

  package var exporter: String? { dialect.program }

  /// Each column, with a field's name, `extra` or `ignore`.
  package var columns: [(name: String, field: String)] {
    namedColumns.map { ($0.name, $0.isMark && !$0.hidesBooks ? "hidden" : $0.role.name) }
  }

  /// The sheets, lists and rows that were not read, such as `the sheet "Loans"`.
  package var passedOver: [String] { partPhrases + otherContent.map(\.phrase) }

  mutating func passOver(_ names: [String], as kind: String) {
    if !names.isEmpty { otherParts.append((kind, names)) }
  }

  mutating func passOver(_ phrases: [String], remedy: String) {
    if !phrases.isEmpty { otherContent.append((phrases.joined(separator: ", "), remedy)) }
  }

  var notices: [Diagnostic] {
    [encodingNotice, unreadNotice].compactMap(\.self)
      + otherContent.map {
        .notice("passed over \($0.phrase)", at: SourceLocation(file: name), remedy: $0.remedy)
      }
  }

  private var partPhrases: [String] { otherParts.map { Self.phrase($0.kind, $0.names) } }

  private var namedColumns: [Column] {
    allColumns.filter { !$0.name.isEmpty }.distinct(by: \.name).elements
  }

  private var encodingNotice: Diagnostic? {
    guard let encoding, !encoding.isUnicode || encoding.hasStrayBytes else { return nil }
    return .notice(
      encoding.hasStrayBytes
        ? "this file has some bytes that are not UTF-8, so each is shown as \u{FFFD}"
        : "this file is not valid UTF-8, so it was read as \(encoding.name)",
      at: SourceLocation(file: name), remedy: "if any letter looks wrong, save it as UTF-8")
  }

  private var unreadNotice: Diagnostic? {
    let unread = namedColumns.filter {
      // `page` is in every library.json, and is worked out again.
      !$0.isChosen && !$0.isMark && ($0.role == .extra || $0.role == .ignored)
        && !Dialect.derivedKeys.contains($0.name.squeezed)
        && ![dialect.omissionColumn, dialect.spoilerColumn].contains($0.name.squeezed)
    }.map(\.name)
    let parts = (unread.isEmpty ? [] : [Self.phrase("column", unread)]) + partPhrases
    guard !parts.isEmpty else { return nil }
    let offered = unread.filter { !$0.soundsPrivate && !$0.squeezed.hasPrefix("note") }
    let likely = offered.compactMap { name in
      dialect.likelyField(ofColumn: name).map { "\(name.quoted): \($0.name)" }
    }
    // Nothing that an export leaves over is likely to be a tag.
    let guesses = dialect.isExport ? [] : offered.suffix(1).map { "\($0.quoted): tags" }
    let lines = likely.isEmpty ? guesses : likely
    let remedy =
      !lines.isEmpty
      ? "to publish a column, give it a field in hbsite.yaml, as in "
        + "columns: {\(lines.prefix(5).joined(separator: ", "))}; \"extra\" or \"ignore\" accepts it as it is"
      : unread.isEmpty
        ? "a sheet or list is read if it is visible, has a \"title\" column and is not about people"
        : offered.isEmpty
          ? "to accept that, write columns: {\(unread[0].quoted): ignore} in hbsite.yaml"
          : "nothing needs doing, unless you want one on the site: then name its field under \"columns\" in hbsite.yaml"
    return .notice(
      "passed over \(parts.joined(separator: " and "))", at: SourceLocation(file: name),
      remedy: remedy)
  }

  private static func phrase(_ kind: String, _ names: [String]) -> String {
    let shown = names.prefix(40)
    return "the \(kind)\(names.count > 1 ? "s" : "") " + shown.map(\.quoted).joined(separator: ", ")
      + (names.count > shown.count ? " and \(names.count - shown.count) more" : "")
  }
}

/// Gathers a source's explanation from the readers that take part.
final class SourceSurvey: Sendable {
  private let state: Mutex<SourceExplanation>

  init(of name: String) {
    state = Mutex(SourceExplanation(name: name))
  }

  var explanation: SourceExplanation { state.withLock { $0 } }

  func update(_ change: (inout SourceExplanation) -> Void) {
    state.withLock { change(&$0) }
  }
}
