import Diagnostics
import Editing
import Encryption
import Preview
import Workspace

/// What `hbsite passphrase` does. None of it is in the history, since none of it may be undone.
enum PassphraseActions {
  static let all = [
    Action(reading: "passphrases", run: list), Action("passphrases/add", run: add),
    Action("passphrases/remove", run: remove),
  ]

  private static func list(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let site = try call.publishedSite()
    let recipients = try PassphraseFile(at: site.passphrases)?.recipients ?? []
    let invited = Set(recipients.flatMap(\.audiences).map(\.audienceKey))
    return [
      "passphrases": recipients.map { ["name": $0.name, "audiences": $0.audiences] as JSONObject },
      "uninvited": try library.snapshot.audiences.filter { !invited.contains($0.audienceKey) },
      "access": site.access(call.state.options), "hasAddress": site.settings.baseURL != nil,
    ]
  }

  private static func add(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    // Settings that cannot be read may hold the address, or say that the site is public.
    _ = try call.publishedSite()
    let (editor, name) = (try library.makeEditor(log: DiagnosticLog()), call.text("name"))
    if let objection = try editor.objection(toPassphraseName: name) {
      throw Refusal([objection], field: "holder")
    }
    let invitation = try editor.addPassphrase(name: name, audiences: call.texts("audiences"))
    let code = QRCode.modules(for: invitation.link ?? invitation.passphrase)
    return [
      "name": invitation.name, "passphrase": invitation.passphrase, "link": invitation.link,
      "code": code.map { row in row.map { $0 ? "1" : "0" }.joined() },
    ]
  }

  private static func remove(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    try library.makeEditor(log: DiagnosticLog()).removePassphrase(name: call.text("name"))
    return [:]
  }
}
