import Bytes
import Diagnostics
import Encryption
import Formats
import Platform
import Workspace

/// A new passphrase. It is stored nowhere, so this is the one time that it can be shown.
package struct Invitation: Sendable {
  package let name: String
  package let passphrase: String
  /// Nil while the site's address is not known.
  package let link: String?
}

/// These are no `Edit`s, because none may be undone: that would let a removed reader in again.
extension LibraryEditor {
  package func passphrases() throws(Diagnostic) -> [Recipient] {
    try PassphraseFile(at: site.passphrases)?.recipients ?? []
  }

  /// Without an audience, this makes the whole site private.
  package func addPassphrase(name: String, audiences: [String]) throws(Diagnostic) -> Invitation {
    let (name, passphrase) = (name.singleLine.trimmed, Passphrase())
    let audiences = audiences.map(\.singleLine.trimmed).distinct(by: \.audienceKey).elements
    if let objection = try objection(toPassphraseName: name) { throw objection }
    guard !audiences.contains("") else {
      throw .error(
        "a passphrase's audience cannot be blank", at: nil, remedy: "name one, such as \"staff\"")
    }
    let rewrite = try rewritingPassphrases { $0.add(passphrase, name: name, audiences: audiences) }
    // First, so that an interruption leaves a site that refuses to build, and not a public one.
    if audiences.isEmpty, site.settings.isPrivate != true {
      try apply(.configure([("private", Node(content: .flag(true), position: .nowhere))]))
    }
    try rewrite.commit()
    return Invitation(
      name: name, passphrase: passphrase.text,
      link: site.settings.baseURL.map { "\($0.string)\(Route.unlock.link)#\(passphrase.text)" })
  }

  /// Why a new passphrase cannot have this name, if it cannot.
  package func objection(toPassphraseName name: String) throws(Diagnostic) -> Diagnostic? {
    let name = name.singleLine.trimmed
    guard !name.isEmpty else {
      return .error(
        "a passphrase's name cannot be blank", at: nil,
        remedy: "name it after who gets it, such as \"family\"")
    }
    let recipients = try PassphraseFile(at: site.passphrases)?.recipients ?? []
    guard recipients.contains(where: { $0.isCalled(name) }) else { return nil }
    return .error(
      "there is a passphrase named \(name.quoted) already", at: SourceLocation(site.passphrases),
      remedy: "choose another name, or remove that one first")
  }

  /// The next build changes every key.
  package func removePassphrase(name: String) throws(Diagnostic) {
    let name = name.singleLine.trimmed
    try rewritingPassphrases { file throws(Diagnostic) in
      guard file.recipients.contains(where: { $0.isCalled(name) }) else {
        throw .error(
          "there is no passphrase named \(name.quoted)", at: nil,
          remedy: Spelling.suggestion(for: name, among: file.recipients.map(\.name))
            ?? "see \"hbsite passphrase list\"")
      }
      file.remove { $0.isCalled(name) }
    }.commit()
  }

  private func rewritingPassphrases(_ change: (inout PassphraseFile) throws(Diagnostic) -> Void)
    throws(Diagnostic) -> Rewrite
  {
    let original = try site.passphrases.contentIfPresent(limit: .max) ?? []
    var file = try PassphraseFile(at: site.passphrases) ?? PassphraseFile()
    try change(&file)
    return Rewrite(path: site.passphrases, original: original, bytes: file.json)
  }
}

extension Recipient {
  fileprivate func isCalled(_ other: String) -> Bool { name.lowercased() == other.lowercased() }
}
