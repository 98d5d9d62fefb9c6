import Catalog
import Diagnostics
import Importers
import Platform
import Query

/// The marks that `exclude`, `audiences` and `publish` give.
extension Withholding {
  mutating func checkSettings(excluding exclusions: Exclusions?) {
    for pattern in exclusions?.unmatched ?? [] {
      log.fail(
        "\(pattern.text.quoted) under exclude matches no file or folder", at: pattern.location,
        remedy: "correct it, or remove it if what it named is gone")
    }
    if record.reliesOnSettings, site.settings.source.isEmpty {
      log.fail(
        "this file is missing or empty, but it kept something from the last build",
        at: SourceLocation(site.settingsFile),
        remedy:
          "restore it; to publish all that it kept back, run: echo '{}' > \(site.settingsFile)")
    }
    record.reliesOnSettings = site.settings.withholds
  }

  mutating func applyAudiences() {
    for (name, query, location) in site.settings.audiences {
      let found = query.indices(in: books, workers: services.workers)
      let missing = query.unmatchedTerms(in: books).first { !$0.isNegated }?.text
      if let text = missing ?? (found.isEmpty ? query.text : nil) {
        refuse(text, of: "the audience \(name.quoted)", at: location)
      }
      for index in found {
        change(index) { visibility in
          if !visibility.audiences.contains(name) { visibility.audiences.append(name) }
          visibility.add(
            .init(
              .limitsAudience, "it matches \(query.text.quoted)", at: location,
              in: visibility.places.first))
        }
      }
    }
  }

  mutating func applySelection() {
    guard let (query, location) = site.settings.publish else { return }
    for (text, isNegated) in query.unmatchedTerms(in: books) {
      guard !isNegated else {
        refuse(text, of: "publish", at: location)
        continue
      }
      log.notice(
        "no book has \(text.quoted), which publish names", at: location,
        remedy: "check its spelling; \"hbsite list QUERY\" shows what a query matches")
    }
    unselected = Set(books.indices).subtracting(query.indices(in: books, workers: services.workers))
    // To be left out by name is a mark, but merely not to be chosen is none.
    let allowed = query.exclusions.indices(in: books, workers: services.workers)
    for index in unselected.subtracting(allowed) {
      change(index) { visibility in
        visibility.isReleased = false
        visibility.add(
          .init(.hides, "publish leaves it out", at: location, in: visibility.places.first))
      }
    }
  }

  private func refuse(_ term: String, of setting: String, at location: SourceLocation) {
    log.fail(
      "no book has \(term.quoted), so \(setting) would keep nothing back", at: location,
      remedy:
        "correct it, or remove it until it is needed; \"hbsite list QUERY\" shows what a query matches"
    )
  }
}
