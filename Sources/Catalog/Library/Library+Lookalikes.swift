import Bytes
import Diagnostics
import Platform
import Text

extension Library {
  /// Warns of books that are probably one book, and of tags that are probably one tag.
  package func reportLookalikes(to log: DiagnosticLog) {
    reportDuplicateBooks(to: log)
    reportMisspeltTags(to: log)
  }

  /// Names one edit apart are equal once each has lost at most one letter, so no pairs are tried.
  private func reportMisspeltTags(to log: DiagnosticLog) {
    var commonestWith: [[Unicode.Scalar]: (tag: Group, letters: [Unicode.Scalar])] = [:]
    for tag in tags.groups.sorted(by: { $0.books.count > $1.books.count }) {
      let letters = Array(tag.name.folded.unicodeScalars.filter { $0 != " " && $0 != "-" })
      // Short names, and names with numbers, differ by one character on purpose.
      guard (5...60).contains(letters.count), !tag.name.contains(where: \.isNumber) else {
        continue
      }
      let forms = [letters] + letters.indices.map { Array(letters[..<$0] + letters[($0 + 1)...]) }
      let twin = forms.lazy.compactMap { commonestWith[$0] }
        .first { Spelling.distance($0.letters, letters, limit: 1) != nil }
      if let twin {
        log.warn(
          "the tag \(tag.name.quoted) is nearly the same as \(twin.tag.name.quoted)",
          at: books[tag.books[0]].record.location,
          remedy: "correct it, or merge the two under tag_aliases in hbsite.yaml")
      }
      for form in forms where commonestWith[form] == nil { commonestWith[form] = (tag, letters) }
    }
  }
}
