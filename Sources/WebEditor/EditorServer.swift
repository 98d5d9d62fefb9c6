import Diagnostics
import Platform
import Preview
import Workspace

/// The two servers behind `hbsite edit`, which run until this is released.
///
/// Only the editor's origin can change anything, and it serves nothing but hbsite's own files. The
/// owner's view of the site is framed from another port, so that whatever a book, a note or a theme
/// may run there is a stranger to the editor.
package final class EditorServer {
  private static let usualPort = 8100

  /// One for each address of the server, the likeliest first. They carry the token.
  package let links: [String]
  package let isOnLoopback: Bool
  private let state: EditorState
  private let daemons: [HTTPDaemon]

  /// - Parameter port: Zero for any free port; nil for the usual one if that is free.
  package init(_ options: BuildOptions, host: String, port: Int?)
    throws(Diagnostic)
  {
    // Anywhere else, a folder with no site is where one is to be made.
    let site = SiteFolder(options, log: DiagnosticLog())
    if site.enclosingSite != nil, !site.settingsFile.isFile { try site.checkThatCatalogsExist() }

    /// A browser keeps its settings and reading places by port, so the same one is tried first.
    func socket(preferring port: Int) throws(Diagnostic) -> ListeningSocket {
      if let socket = try? ListeningSocket(host: host, port: port) { return socket }
      return try ListeningSocket(host: host, port: 0)
    }
    let editor: ListeningSocket
    if let port {
      editor = try ListeningSocket(host: host, port: port)
    } else {
      editor = try socket(preferring: Self.usualPort)
    }
    let view = try socket(preferring: port == 0 ? 0 : (Int(editor.port) ?? 0) + 1)
    let gate = Gate(
      token: Password(port: editor.port, length: 28),
      hostNames: Set(editor.hosts + ListeningSocket.loopbackHosts + [host.lowercased()]),
      editorPort: editor.port, viewPort: view.port)
    links = editor.hosts.map { "http://\($0):\(editor.port)/?\(Gate.parameter)=\(gate.token.text)" }
    isOnLoopback = editor.isLoopback
    state = EditorState(options)
    let (editing, viewing) = (
      EditorRouter(gate: gate, state: state), ViewRouter(gate: gate, state: state)
    )
    daemons = [
      try HTTPDaemon(socket: editor) { editing.reply(to: $0) },
      try HTTPDaemon(socket: view) { .response(viewing.answer($0)) },
    ]
  }

  /// Starts to build the owner's view before a browser asks for it.
  ///
  /// - Returns: The errors that kept it from being built.
  package func prepare() -> [Diagnostic] {
    state.withLibrary { library in
      library.refresh()
      return library.errors
    }
  }
}
