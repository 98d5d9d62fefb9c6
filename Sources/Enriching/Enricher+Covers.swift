import Catalog
import Diagnostics
import Networking
import Workspace

extension Enricher {
  var subjectsAwaitingCover: [Subject] { awaitedCovers.map(\.subject) }

  func fetchCovers() throws(Diagnostic) {
    // An id always means the same image, so a file that is there is never asked for or replaced.
    try ask(
      services.openLibrary.coverClient, about: awaitedCovers, activity: "Fetching covers",
      question: { cover throws(FetchFailure) in
        store.hasCover(named: cover.name) ? nil : try services.openLibrary.cover(withID: cover.id)
      },
      keep: { cover, image throws(Diagnostic) in
        if let image { try store.save(cover: image, as: cover.name) }
        var lookup = match(of: cover.subject)
        if store.hasCover(named: cover.name) {
          lookup?.cover = cover.name
          summary.covers += 1
        } else {
          lookup?.coverID = nil
          if lookup?.cover == cover.name { lookup?.cover = nil }
        }
        store[cover.subject.book.id].lookup = lookup
      })
  }

  private var awaitedCovers: [(subject: Subject, id: Int, name: String)] {
    plan.subjects.filter(\.wantsCover).compactMap { subject in
      guard let match = match(of: subject), let id = match.coverID else { return nil }
      let name = "open-library-\(id).jpg"
      return match.cover == name && store.hasCover(named: name) ? nil : (subject, id, name)
    }
  }
}
