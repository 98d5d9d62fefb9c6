import Bytes
import Diagnostics
import Platform

/// Standard output or standard error, unbuffered.
enum Stream: Int32 {
  case output = 1
  case error = 2

  var isTerminal: Bool { isatty(rawValue) == 1 && Environment["TERM"] != "dumb" }

  func print(_ line: String) {
    send(line + "\n")
  }

  /// Any text may quote a catalog or a file's name, so its control characters are escaped.
  func send(_ text: String) {
    sendUnescaped(text.escapedForTerminal)
  }

  /// Whatever the terminal's own colours are, since not every scanner reads a QR code in negative.
  func printBlackOnWhite(_ line: String) {
    guard isTerminal else { return print(line) }
    sendUnescaped("\u{1B}[38;5;16;48;5;231m\(line.escapedForTerminal)\u{1B}[0m\n")
  }

  /// Writes over the terminal's current line.
  func replaceLine(with text: String) {
    sendUnescaped("\r\u{1B}[K" + text.escapedForTerminal)
  }

  /// Gives up if the reader has gone, as `head` does: there is nobody left to tell.
  private func sendUnescaped(_ text: String) {
    var rest = Array(text.utf8)[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { write(rawValue, $0.baseAddress, $0.count) }
      guard count > 0 || errno == EINTR else { return }
      rest = rest.dropFirst(max(count, 0))
    }
  }
}
