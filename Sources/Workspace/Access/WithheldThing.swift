import Catalog
import Diagnostics
import Importers
import Platform

/// Something that a build leaves out, for its owner to see.
package struct WithheldThing: Sendable {
  package enum Subject: Sendable {
    case book(Book)
    /// A page, a list, an introduction, or what is excluded.
    case file(Path, title: String)
  }

  package let subject: Subject
  package let reason: String
  /// Those whose builds do publish it.
  package var audiences: [String] = []

  package var book: Book? {
    if case .book(let book) = subject { book } else { nil }
  }
}

extension WithheldThing {
  /// All that a build with these options would leave out; nil if the sources have errors.
  ///
  /// - Parameter services: Their log gets only the errors, since warnings are for a build to give.
  package static func all(in site: SiteFolder, _ options: BuildOptions, services: Services)
    -> [WithheldThing]?
  {
    var quiet = services
    quiet.log = DiagnosticLog()
    defer { services.saveCache() }
    let content = SiteContent(reading: site, services: quiet)
    let isReadable = !quiet.log.hasErrors
    let policy = AccessPolicy(options, for: content, services: quiet)
    for error in quiet.log.all where error.severity == .error { services.log.report(error) }
    return isReadable ? policy.withheldThings : nil
  }
}

extension AccessPolicy {
  var withheldThings: [WithheldThing] {
    let books = books.indices.filter { !admits(bookAt: $0) }.map { index in
      let visibility = self.books[index].visibility
      return WithheldThing(
        subject: .book(self.books[index]),
        reason: admits(visibility) ? "it does not match publish" : visibility.reason,
        audiences: isSelected(index) ? visibility.admittedAudiences : [])
    }
    let titles = Dictionary(
      (content.pages + content.lists.map(\.page)).map { ($0.file.path, $0.title) }
    ) { first, _ in first }
    let files = content.markdownFiles.filter { !admits($0.visibility) }.map {
      WithheldThing(
        subject: .file($0.path, title: titles[$0.path] ?? $0.path.stem),
        reason: $0.visibility.reason, audiences: $0.visibility.admittedAudiences)
    }
    let excluded = (content.exclusions?.excluded ?? []).map { path, pattern in
      WithheldThing(
        subject: .file(path, title: path.name),
        reason: "it matches \(pattern.text.quoted) under exclude (\(pattern.location))")
    }
    return books + files + excluded
  }
}

extension Visibility {
  fileprivate var admittedAudiences: [String] { hidingMark == nil ? audiences : [] }

  fileprivate var reason: String {
    if let mark = hidingMark { return "\(mark.evidence) (\(mark.location))" }
    let causes = marks.filter { $0.effect == .limitsAudience }.suffix(1)
    return "it is for \(audiences.joined(separator: ", "))"
      + causes.map { ": \($0.evidence) (\($0.location))" }.joined()
  }
}
