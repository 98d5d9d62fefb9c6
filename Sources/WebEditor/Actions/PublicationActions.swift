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
    return [
      "published": snapshot.books.count - (withheld.count - files.count),
      "withheld": withheld.count - files.count, "files": files.prefix(200).map(\.json),
      "isPrivate": snapshot.settings.isPrivate == true,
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
