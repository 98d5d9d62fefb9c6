import Catalog
import Diagnostics
import Networking
import Platform
import Workspace

/// What every page needs to know, and asks for again and again.
enum StatusActions {
  static let all = [Action(name: "status", answer: status), Action(reading: "site", run: site)]

  /// Answers at once, with no revision while the library is in use. It is also what notices that a
  /// file was changed by hand.
  private static func status(_ call: Call) -> JSONObject {
    let revision = call.state.withLibraryIfIdle { library in
      // OCR changes a file with each page, and would have the view built again for each.
      if !call.state.scanning.isRunning { library.refresh(isPatient: false) }
      return library.revision
    }
    let activity = call.state.activity.map { activity -> JSONObject in
      ["text": activity.text, "done": activity.done, "total": activity.total]
    }
    let jobs: JSONObject = [
      "publish": call.state.publishing.json, "scans": call.state.scanning.json,
    ]
    return ["revision": revision, "activity": activity, "jobs": jobs]
  }

  private static func site(_ call: Call, _ library: LibrarySession) -> JSONObject {
    let settings = library.lastSnapshot?.settings
    return [
      "exists": library.hasSite, "revision": library.revision, "errors": library.errors.map(\.json),
      "title": settings?.title, "language": settings?.language, "accent": settings?.accent,
      "books": library.lastSnapshot?.books.count, "folder": call.state.options.site.string,
      "audiences": library.lastSnapshot?.audiences ?? [], "uploadLimit": Uploads.sizeLimit,
      "offline": call.state.options.network == .offline,
    ]
  }
}
