import Workspace

/// The text of `--help` and of the manual page.
enum Help {
  static var overview: String {
    """
    hbsite: \(Command.about)

    Usage: hbsite COMMAND [options]

    \(table(Command.allCases.map { ($0.rawValue, $0.summary) }))

    "hbsite COMMAND --help" lists a command's options, and "hbsite --version" gives the version.
    Exit status: \(Command.exitStatuses).
    """
  }

  static func text(for command: Command) -> String {
    """
    \(command.summary).

    Usage: \(command.synopses.joined(separator: "\n       "))

    \(table(command.options.map { ($0.synopsis, $0.summary) }))
    """
  }

  /// In roff.
  static var manual: String {
    var commands: [String] = []
    for command in Command.allCases {
      commands.append(".SS \(command.rawValue)")
      commands += command.synopses.map { ".B \($0)\n.br" }
      commands.append("\(command.summary).")
      commands += command.options.dropLast().map { ".TP\n.B \($0.synopsis)\n\($0.summary)." }
    }
    let body = """
      .SH SYNOPSIS
      .B hbsite
      COMMAND [options]
      .SH DESCRIPTION
      hbsite reads catalogs of books and writes a library that opens from disk or from any static host.
      Settings come from hbsite.yaml in the site folder, and options override them.
      .SH COMMANDS
      \(commands.joined(separator: "\n"))
      .SH ENVIRONMENT
      .TP
      .B SOURCE_DATE_EPOCH
      The time that feeds give for what has no date.
      .TP
      .B GITHUB_ACTIONS
      When true, diagnostics are also printed as annotations.
      .SH EXIT STATUS
      Status \(Command.exitStatuses).
      """
    return """
      .TH HBSITE 1 "" "hbsite \(Command.version)"
      .SH NAME
      hbsite \\- \(Command.about)
      \(body.replacing("-", with: "\\-"))
      """
  }

  private static func table(_ rows: [(String, String)]) -> String {
    let width = rows.map(\.0.count).max() ?? 0
    return rows.map { "  \($0)\(String(repeating: " ", count: width - $0.count))  \($1)" }.joined(
      separator: "\n")
  }
}
