import Bytes
import Diagnostics

/// What the sources say of who may see a book or a page. They only report: `AccessPolicy` decides.
package struct Visibility: Sendable {
  /// One thing that says "not for everyone".
  package struct Mark: Hashable, Sendable {
    package enum Effect: Hashable, Sendable {
      case limitsAudience
      case hides

      /// It may be a slip for a mark that hides.
      case isUncertain(remedy: String)
    }

    package let effect: Effect
    /// Continues "withheld because", as in `it has the tag "private"`.
    package let evidence: String
    package let location: SourceLocation
    /// Nil if nothing but an edit can undo it, as for a folder's name.
    package fileprivate(set) var place: Place?

    package init(
      _ effect: Effect, _ evidence: String, at location: SourceLocation, in place: Place?
    ) {
      self.effect = effect
      self.evidence = evidence
      self.location = location
      self.place = place
    }
  }

  /// Where a mark is written. A mark that is gone from a place that is still there was taken out
  /// on purpose. Each source is a URL, or a path from the site's folder.
  package enum Place: Hashable, Sendable {
    /// A book's row, object or note, or one of its cells.
    case entry(source: String, column: String? = nil)
    /// A file that speaks of many books, such as `edits.yaml`.
    case file(source: String)
    /// The word by which a book opts in, in a source that publishes only those that do.
    case optIn
  }

  /// Empty for everyone.
  package var audiences: [String] = []
  package private(set) var marks: [Mark] = []
  /// The places in which the book could have had a mark.
  package var places: [Place] = []
  /// Whether an edit says `hidden: false`, which outweighs the marks that hide.
  package var isReleased = false

  package init() {}

  /// The mark that keeps this from every build: a certain one if there is any.
  package var hidingMark: Mark? {
    guard !isReleased, !marks.isEmpty else { return nil }
    return marks.first { $0.effect == .hides } ?? marks.first { $0.effect != .limitsAudience }
  }

  /// Whether some build must leave this out.
  package var isPrivate: Bool { !audiences.isEmpty || hidingMark != nil }

  package mutating func add(_ mark: Mark) {
    if !marks.contains(mark) { marks.append(mark) }
  }

  package mutating func moveMarks(to place: Place, where isMoved: (Place?) -> Bool) {
    for index in marks.indices where isMoved(marks[index].place) { marks[index].place = place }
  }

  /// Takes in what another source says. Its marks add up, but its audiences are a field like any other.
  package mutating func addMarks(of other: Visibility) {
    for mark in other.marks { add(mark) }
    places += other.places
  }

  /// Takes in what is said of a folder or a section that holds this.
  package mutating func inherit(_ outer: Visibility) {
    if audiences.isEmpty { audiences = outer.audiences }
    for mark in outer.marks { add(mark) }
  }
}
