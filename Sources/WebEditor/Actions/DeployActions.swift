import Bytes
import Deploying
import Diagnostics
import Editing
import Encryption
import Formats
import Output
import Platform
import Site
import Workspace

/// What `hbsite deploy` does, and the choice of who may read what it sends.
enum DeployActions {
  static let all = [
    Action(reading: "deploy", run: show), Action("deploy/access", run: setAccess),
    Action(name: "deploy/start", answer: start),
  ]

  private static func show(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let site = try call.publishedSite()
    return [
      "destination": DestinationActions.values(of: site.settings) as JSONObject,
      "hasToken": GitToken(for: site)?.isSaved == true,
      "access": site.access(call.state.options),
      "passphrases": try PassphraseFile(at: site.passphrases)?.recipients.count ?? 0,
    ]
  }

  private static func setAccess(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let isPrivate = call.text("access") != "public"
    let value = Node(content: .flag(isPrivate), position: .nowhere)
    return try library.change([isPrivate ? "step_made_private" : "step_made_public"]) {
      try $0.apply(.configure([("private", value)]))
    }
  }

  /// Takes the `access` and the `destination` that the page showed, since nothing can be unsent.
  private static func start(_ call: Call) throws -> JSONObject {
    let (job, isDryRun) = (call.state.publishing, call.flag("isDryRun"))
    var options = call.state.options
    options.allowsRemovals = call.flag("allowsRemovals")
    let site = try call.publishedSite()
    let deployment = try Deployment(of: site, options, usesTerminal: false, progress: job.progress)
    let isAsShown = DestinationActions.values(of: site.settings).allSatisfy { key, value in
      value == FormValue(call.arguments["destination"]?[key])
    }
    guard isAsShown, site.access(options) == call.text("access") else {
      throw Diagnostic.error(
        "where the library goes, or who can read it, has just been changed", at: nil,
        remedy: "check both, and publish again")
    }
    return try job.start("job_building") { log throws(Diagnostic) in
      let (build, built) = BuildSession(deployment.options, progress: job.progress).update()
      log.report(contentsOf: build.log)
      guard let built, !build.hasFailed else { return nil }
      job.begin("job_sending")
      let summary = try deployment.send(after: built, isDryRun: isDryRun, log: log)
      return [
        "isDryRun": isDryRun, "sent": summary.sent.count, "bytes": summary.sentBytes,
        "deleted": summary.deleted.count, "dropsHistory": summary.dropsHistory,
      ]
    }
  }
}

extension Call {
  /// As a build that publishes would find it. The owner's view has no address and no encryption.
  func publishedSite() throws -> SiteFolder {
    let log = DiagnosticLog()
    let site = try SiteFolder(opening: state.options, log: log)
    if log.hasErrors { throw Refusal(log.errors) }
    return site
  }
}

extension SiteFolder {
  /// `private` or `public`; empty until the owner has chosen.
  func access(_ options: BuildOptions) -> String {
    if let isPrivate = settings.isPrivate { return isPrivate ? "private" : "public" }
    do {
      return try Editions(of: self, options, log: DiagnosticLog())?.isPrivate == true
        ? "private" : ""
    } catch {
      // Its passphrases are missing or damaged, so a build will refuse, and say so.
      return "private"
    }
  }
}
