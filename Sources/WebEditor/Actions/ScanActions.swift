import Catalog
import Diagnostics
import Editing
import Platform
import Rendering
import Workspace

/// The books that have no text to search, and what `hbsite ocr` does about them.
enum ScanActions {
  static let all = [
    Action(reading: "scans", run: list), Action(name: "scans/read", answer: read),
    Action(name: "scans/stop") { $0.state.scanning.stop() },
  ]

  private static let limit = 200

  /// Among the books with these `ids`, or among all.
  private static func list(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let (snapshot, ids) = (try library.snapshot, call.texts("ids"))
    let candidates = ids.isEmpty ? Array(snapshot.books.indices) : try snapshot.indices(of: ids)
    let scans = candidates.filter { snapshot.model.assets.files[$0].contains(where: \.awaitsOCR) }
    let books = scans.prefix(limit).map { index in
      let language = snapshot.books[index].record.language ?? snapshot.settings.language
      return snapshot.summary(of: index).merging(["language": language]) { $1 }
    }
    let hidden = scans.count { snapshot.withholding(of: $0)?.audiences.isEmpty == true }
    return ["total": scans.count, "hidden": hidden, "books": books]
  }

  /// With no `ids`, it reads every book that is not hidden.
  private static func read(_ call: Call) throws -> JSONObject {
    let (job, ids) = (call.state.scanning, call.texts("ids"))
    var options = call.state.options
    // One core is left for editing.
    options.workers = Workers(count: options.workers.count - 1)
    return try job.start("job_reading") { [options] log throws(Diagnostic) in
      let read = try OCRRun.read(
        ids, languages: [], options, log: log, progress: job.progress,
        isStopped: { job.isStopping })
      guard let read, read.pages > 0 || !log.hasErrors else { return nil }
      return ["pages": read.pages]
    }
  }
}
