import Bytes
import Catalog
import Diagnostics
import Platform
import Rendering
import Site
import Workspace

/// What a build would publish, for everyone or for an `audience`.
enum PublicationActions {
  static let all = [
    Action(reading: "publication", run: summary), Action(slow: "publication/preview", run: preview),
    Action(reading: "withheld", run: withheld),
  ]

  private static func summary(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let (snapshot, audience) = (try library.snapshot, call.text("audience"))
    let withheld = snapshot.model.content.shownOnlyToOwner.filter { !$0.isPublished(for: audience) }
    let files = withheld.filter { $0.book == nil }
    // The owner's view is never encrypted, and mirrors nothing.
    let site = SiteFolder(call.state.options, log: DiagnosticLog())
    return [
      "published": snapshot.books.count - (withheld.count - files.count),
      "withheld": withheld.count - files.count, "files": files.prefix(200).map(\.json),
      "isPrivate": site.access(call.state.options) == "private",
      "outgoing": snapshot.model.content.outgoing(
        without: withheld, mirrors: site.settings.mirrors, workers: snapshot.workers),
      "hasReadingLog": snapshot.settings.hasReadingLog,
    ]
  }

  /// Those of some books that are not for everyone, each with the audiences that it is for.
  private static func withheld(_ call: Call, _ library: LibrarySession) -> JSONObject {
    let ids = Set(call.texts("ids"))
    var audiences = JSONObject()
    for thing in library.lastSnapshot?.model.content.shownOnlyToOwner ?? [] {
      if let id = thing.book?.id.text, ids.contains(id) { audiences[id] = thing.audiences }
    }
    return ["audiences": audiences]
  }

  /// Builds that site where only the owner can see it.
  private static func preview(_ call: Call) throws -> JSONObject {
    var options = call.state.options.forOwner(.preview, output: call.state.folders.preview)
    options.audiences = call.text("audience").nonEmpty.map { [$0] } ?? []
    let (build, summary) = BuildSession(options, progress: call.state.progress).update()
    guard summary != nil else { throw Refusal(build.log.errors) }
    return ["page": String(ViewRouter.previewPath.dropFirst()) + "/" + Route.index.link]
  }
}

extension PublishedContent {
  /// How many book files, notes and lists of the owner's view a build would hand out.
  func outgoing(without withheld: [WithheldThing], mirrors: Bool, workers: Workers) -> JSONObject {
    let keptBooks = withheld.compactMap(\.book)
    let keptIDs = Set(keptBooks.map(\.id))
    let keptFiles = Set(
      withheld.compactMap { thing -> Path? in
        if case .file(let path, _) = thing.subject { path } else { nil }
      })
    let sent = books.filter { !keptIDs.contains($0.id) }
    let files = Set(sent.flatMap(\.allFiles)).count { $0.isLocal || mirrors }
    let notes = sent.count { $0.record.notes?.text.trimmed.isEmpty == false }
    let sentLists = lists.filter { !keptFiles.contains($0.page.file.path) }
      .publishing(sent, withheld: keptBooks, workers: workers)
    return ["files": files, "notes": notes, "lists": sentLists.count]
  }
}
