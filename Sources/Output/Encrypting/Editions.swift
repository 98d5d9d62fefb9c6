import Diagnostics
import Encryption
import Platform
import Workspace

/// The library as some passphrases open it: the books for everyone, and those of some audiences.
package struct Edition: Hashable, Sendable {
  static let forEveryone = Edition(audiences: [])

  /// Folded and in order, so that the same audiences make one edition.
  package let audiences: [String]

  init(audiences: [String]) {
    self.audiences = Set(audiences.map(\.audienceKey)).sorted()
  }

  var isForEveryone: Bool { audiences.isEmpty }
  var name: String { audiences.map { $0 + "\n" }.joined() }
}

/// Which editions of a site are encrypted, and whether any is published in clear.
package struct Editions: Sendable {
  package let isPrivate: Bool
  let passphrases: PassphraseFile
  /// In order, so that for everyone is the first if it is here.
  let encrypted: [Edition]

  /// Those that need a model of their own.
  package var forAudiences: [Edition] { encrypted.filter { !$0.isForEveryone } }

  /// Nil for a build that encrypts nothing. What is in doubt is an error, and never a public site.
  package init?(of site: SiteFolder, _ options: BuildOptions, log: DiagnosticLog) throws(Diagnostic)
  {
    guard site.purpose == .publication else { return nil }
    let (setting, file) = (site.settings.isPrivate, try PassphraseFile(at: site.passphrases))
    let named = Set(file?.recipients.map { Edition(audiences: $0.audiences) } ?? [])
    let (settings, location) = (SourceLocation(site.settingsFile), SourceLocation(site.passphrases))
    isPrivate = setting ?? (named.contains(.forEveryone) || site.wasPrivate)
    guard let file else {
      guard isPrivate else { return nil }
      throw .error(
        "the site \(setting == nil ? "was" : "is") private, and this file of passphrases is missing",
        at: location,
        remedy: "restore it, or run \"hbsite passphrase add NAME\"; "
          + "to publish the books in clear, write \"private: false\" in hbsite.yaml")
    }
    if isPrivate, setting == nil {
      log.warn(
        "the site stays private, although the setting \"private\" is gone", at: settings,
        remedy: "write \"private: true\", or \"private: false\" to publish the books in clear")
    }
    if isPrivate, let audience = options.audiences.first {
      throw .error(
        "in a private site, --audience would give its books to every passphrase", at: nil,
        remedy: "run \"hbsite passphrase add NAME --audience \(audience)\", and build without it")
    }
    if isPrivate, named.isEmpty {
      log.warn(
        "the site is private and has no passphrase, so nobody can open it", at: location,
        remedy: "run \"hbsite passphrase add NAME\"")
    }
    if !isPrivate, named.contains(.forEveryone) {
      log.notice(
        "a passphrase with no audience protects nothing while \"private\" is false", at: settings,
        remedy: "write \"private: true\", or remove that passphrase")
    }
    passphrases = file
    encrypted = (isPrivate ? named : named.subtracting([.forEveryone])).sorted { $0.name < $1.name }
    // With --audience, the owner asks for a clear edition to hand over in some other way.
    guard isPrivate || (!encrypted.isEmpty && options.audiences.isEmpty) else { return nil }
  }
}

extension SiteFolder {
  /// Outside the cache's own folder, where nothing is pruned.
  var secretFile: Path { cache / "encryption/secret.json" }
  /// It is there from a private build until a build with `private: false`.
  var privacyMark: Path { cache / "encryption/private" }

  var wasPrivate: Bool {
    privacyMark.linkStatus != nil || EncryptedLayout.isPrivate(output: output)
  }
}
