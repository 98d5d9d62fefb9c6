import Catalog
import Workspace

/// A part of the model that an output read, by its place in this build's `DependencyTable`.
struct Dependency: Equatable, Sendable {
  let slot: UInt32

  /// Every book's facts and assets, and their order.
  static let allBooks = Dependency(slot: 0)
  static let allNotes = Dependency(slot: 1)
}

/// Where the dependencies of each kind are among the slots.
struct DependencySlots: Sendable {
  enum BookPart: Int, CaseIterable {
    /// Its record, its assets and the names of its groups.
    case facts
    case notes
    /// Which other books are offered beside it, and as its previous and next volume.
    case related
  }

  enum GroupPart: Int, CaseIterable { case name, size }

  private static let firstTemplate = 2
  private let firstBook = firstTemplate + TemplateName.allCases.count
  /// For each kind of group. Not an array, whose reference count threads would contend for.
  private var firstGroups = SIMD8<Int>()

  init(for library: Library) {
    var next = firstBook + library.books.count * BookPart.allCases.count
    for kind in GroupKind.allCases {
      firstGroups[Int(kind.rawValue)] = next
      next += library[kind].groups.count * GroupPart.allCases.count
    }
  }

  /// - Parameter index: Into `TemplateName.allCases`.
  func template(_ index: Int) -> Dependency { Dependency(slot: UInt32(Self.firstTemplate + index)) }

  func book(_ index: Int, _ part: BookPart) -> Dependency {
    Dependency(slot: UInt32(firstBook + index * Self.bookParts + part.rawValue))
  }

  func group(_ kind: GroupKind, _ index: Int, _ part: GroupPart) -> Dependency {
    Dependency(
      slot: UInt32(firstGroups[Int(kind.rawValue)] + index * Self.groupParts + part.rawValue))
  }

  private static let bookParts = BookPart.allCases.count
  private static let groupParts = GroupPart.allCases.count
}
