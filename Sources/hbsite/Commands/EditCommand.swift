import Diagnostics
import Platform
import Preview
import WebEditor

/// Returns only if it cannot start.
func runEdit(_ arguments: Arguments) throws -> ExitStatus {
  try arguments.expectOperands(0...0)
  let server = try EditorServer(
    try arguments.buildOptions(), host: arguments.all(.host).last ?? "127.0.0.1",
    port: try arguments.number(.port, in: 0...65_535))
  let link = server.links[0]
  Stream.output.print("Editing at \(link) (Ctrl-C stops)")
  for other in server.links.dropFirst() { Stream.output.print("Also at \(other)") }
  if !server.isOnLoopback, !arguments.has(.quiet) {
    QRCode.lines(for: link).forEach(Stream.output.printBlackOnWhite)
  }
  if !arguments.has(.noOpen) { openInBrowser(link) }

  let log = DiagnosticLog()
  server.prepare().forEach(log.report)
  Reporter(arguments).show(log)
  return withExtendedLifetime(server) { () -> ExitStatus in
    while true { pause() }
  }
}

/// Where that fails, the link has been printed. A shell starts the opener, since that may become
/// the browser, which must outlive the editor.
private func openInBrowser(_ link: String) {
  #if os(macOS)
    let opener = "open"
  #else
    let opener = "xdg-open"
  #endif
  _ = Subprocess.run(
    ["sh", "-c", #""$0" "$1" >/dev/null &"#, opener, link], timeLimit: .seconds(5), outputLimit: 0)
}
