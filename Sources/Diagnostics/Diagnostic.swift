import Bytes
import Platform

/// A place in something that the user gave: a file or URL, and perhaps a line and column from 1.
package struct SourceLocation: Hashable, Sendable, CustomStringConvertible {
  package var file: String
  package var line: Int?
  package var column: Int?

  package init(file: String, line: Int? = nil, column: Int? = nil) {
    self.file = file
    self.line = line
    self.column = column
  }

  package init(_ path: Path, line: Int? = nil, column: Int? = nil) {
    self.init(file: path.description, line: line, column: column)
  }

  package var description: String {
    line.map { "\(file):\($0):\(column ?? 1)" } ?? file
  }
}

/// Something wrong, where it is, and what to do about it.
package struct Diagnostic: Error, Hashable, Sendable, CustomStringConvertible {
  package enum Severity: String, Sendable {
    /// Worth knowing, but no mistake: `--quiet` hides it, and `--strict` ignores it.
    case notice
    case warning, error
  }

  package var severity: Severity
  package var location: SourceLocation?
  package var problem: String
  package var remedy: String
  /// Those that it stands for, which a terminal only counts. Of very many, the first.
  package var others: [Diagnostic] = []

  /// How many of a kind are kept, where one stands for all.
  package static let keptLimit = 500

  package static func notice(_ problem: String, at location: SourceLocation?, remedy: String)
    -> Diagnostic
  {
    Diagnostic(severity: .notice, location: location, problem: problem, remedy: remedy)
  }

  package static func warning(_ problem: String, at location: SourceLocation?, remedy: String)
    -> Diagnostic
  {
    Diagnostic(severity: .warning, location: location, problem: problem, remedy: remedy)
  }

  package static func error(_ problem: String, at location: SourceLocation?, remedy: String)
    -> Diagnostic
  {
    Diagnostic(severity: .error, location: location, problem: problem, remedy: remedy)
  }

  /// Always one line with no terminal escapes, whatever text it quotes.
  package var description: String {
    "\(location?.description ?? "hbsite"): \(severity.rawValue): \(problem); \(remedy)".singleLine
      .escapedForTerminal
  }
}

extension Diagnostic {
  package init(_ error: FileError, severity: Severity = .error) {
    self.init(
      severity: severity, location: SourceLocation(error.path), problem: error.problem,
      remedy: error.remedy)
  }

  /// This one, speaking for `count` more of its kind, which begin with `others`.
  package func standing(for others: ArraySlice<Diagnostic>, count: Int) -> Diagnostic {
    var first = self
    first.problem += " (and \(count) more like it)"
    first.others = Array(others.prefix(Self.keptLimit))
    return first
  }
}

extension String {
  /// In quotes, and cut short if long, for use in a message.
  package var quoted: String {
    utf8.count > 120 ? "\"\(prefix(bytes: 117))...\"" : "\"\(self)\""
  }
}

extension Int {
  /// `1 book` or `2 books`, for use in a message.
  package func counting(_ noun: String, plural: String? = nil) -> String {
    "\(self) \(self == 1 ? noun : plural ?? noun + "s")"
  }
}
