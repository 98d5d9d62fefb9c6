import Diagnostics
import Encryption
import Platform
import Rendering
import Theme
import Workspace

/// Turns the editions of one build into one staged site.
package struct SiteEncryption {
  package let editions: Editions
  private let keys: SiteKeys
  private let services: Services

  /// Nil for a build that encrypts nothing. Call this before anything else looks at the output:
  /// a site that has turned private loses its clear files here, even if the build then fails.
  ///
  /// - Parameter onRemoval: Called if it does.
  package init?(
    for site: SiteFolder, _ options: BuildOptions, services: Services, onRemoval: () -> Void
  ) throws(Diagnostic) {
    guard site.purpose == .publication else { return nil }
    let editions = Result { () throws(Diagnostic) in
      try Editions(of: site, options, log: services.log)
    }
    if site.settings.isPrivate ?? ((try? editions.get())?.isPrivate == true) {
      try Self.makePrivate(site, services: services, onRemoval: onRemoval)
    } else if site.settings.isPrivate == false {
      try diagnosing(site.privacyMark.removeFile())
    }
    guard let editions = try editions.get() else { return nil }
    self.editions = editions
    self.services = services
    keys = try diagnosing(
      SiteKeys(keptIn: site.secretFile, for: editions.passphrases) {
        Edition(audiences: $0.audiences).name
      })
  }

  /// For a site that cannot even be opened, which must not keep its pages from when it was public either.
  package static func removeClearFiles(
    _ options: BuildOptions, log: DiagnosticLog, progress: Progress, onRemoval: () -> Void
  ) throws(Diagnostic) {
    let site = SiteFolder(options, log: DiagnosticLog())
    // The output has not been checked, so only a record shows that it is one.
    guard site.purpose == .publication, site.settings.isPrivate == true,
      (site.output / OutputManifest.name).isFile
    else { return }
    let services = try Services(for: site, options, log: log, progress: progress)
    try makePrivate(site, services: services, onRemoval: onRemoval)
  }

  private static func makePrivate(_ site: SiteFolder, services: Services, onRemoval: () -> Void)
    throws(Diagnostic)
  {
    try diagnosing(site.privacyMark.parent.makeFolder())
    if site.privacyMark.linkStatus == nil { try diagnosing(site.privacyMark.create(with: [])) }
    try ClearFiles(in: site.output, services: services).remove(onRemoval: onRemoval)
  }

  /// - Parameters:
  ///   - plan: That of the edition for everyone.
  ///   - planFor: Plans an audience's edition. Only one at a time is in memory.
  package func stage(
    _ plan: OutputPlan, over state: OutputState, planFor: (Edition) throws -> OutputPlan
  ) throws -> StagedOutput {
    let (workers, log) = (services.workers, services.log)
    let unlockFiles = UnlockFiles(
      files: plan.model.theme.files, language: plan.model.settings.language,
      isPrivate: editions.isPrivate, log: log)
    let entryPoints =
      unlockFiles.outputs + [
        (EncryptedLayout.keysFile, keys.unlockJSON(isPrivate: editions.isPrivate))
      ]
    let output = try plan.makeStage(over: state, services: services, fixedFiles: entryPoints)
    var clearFiles: [UInt64: UInt64] = [:]
    if !editions.isPrivate {
      plan.render(to: output, workers: workers, log: log)
      for file in output.allFiles { clearFiles[file.key] = file.content }
    }
    for edition in editions.encrypted {
      let plan = edition.isForEveryone ? plan : try planFor(edition)
      if !edition.isForEveryone { output.expectRepeats() }
      let sink = EncryptingSink(
        output, keys: keys, edition: edition, environment: plan.dependencies.environment,
        clearFiles: clearFiles)
      plan.render(to: sink, workers: workers, log: log)
    }
    return output
  }
}
