import Catalog

/// What `hbsite enrich` has learnt about one book.
package struct EnrichedEntry: Sendable {
  /// The outcome of looking the book up.
  package struct Lookup: Sendable {
    package enum Result: String, Sendable {
      case found, missing, doubtful
      /// Written only by the owner, of a book that is not to be looked up again.
      case rejected
    }

    package var result: Result
    /// The identifiers and the name that were tried, so that a change to one is noticed.
    package var asked: [String]
    package var source: Enrichment.Source?
    /// Nil if only a cover was wanted. Those of a doubtful match are listed, and never used.
    package var facts: BookRecord?
    /// Open Library's key of the record whose description is still to be asked for.
    package var descriptionKey: String?
    package var coverID: Int?
    /// The name of a file in `Content/covers/`.
    package var cover: String?

    package init(_ result: Result, asked: [String]) {
      self.result = result
      self.asked = asked
    }

    /// False once the owner has corrected the ISBN or the DOI that found the book.
    func isAbout(_ record: BookRecord) -> Bool {
      guard let key = asked.last?.split(separator: ":", maxSplits: 1), key.count == 2 else {
        return true
      }
      return switch key[0] {
      case "isbn": record.isbn?.isbnKey == String(key[1]).isbnKey
      // One that follows from an arXiv number is in no field.
      case "doi": record.doi.map { $0.lowercased() == key[1] } ?? key[1].hasPrefix("10.48550/")
      default: true
      }
    }
  }

  /// A link that has been probed.
  package struct Link: Equatable, Sendable {
    package let url: String
    package let checked: CalendarDate
    package let isDead: Bool
    /// The address of an archived copy.
    package let copy: String?

    package init(url: String, checked: CalendarDate, isDead: Bool, copy: String?) {
      self.url = url
      self.checked = checked
      self.isDead = isDead
      self.copy = copy
    }
  }

  package var lookup: Lookup?
  package var links: [Link] = []

  package init() {}
}
