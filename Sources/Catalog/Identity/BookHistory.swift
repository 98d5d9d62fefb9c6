import Bytes

/// What a book has been called in earlier builds.
package struct BookHistory: Equatable, Sendable {
  package struct Address: Equatable, Sendable {
    package let id: String
    /// Who could see the book under it: empty for everyone, and nil for nobody.
    package let audiences: [String]?
  }

  /// The oldest first.
  package internal(set) var addresses: [Address] = []
  package internal(set) var titles: [String] = []
  /// The titles by which notes, lists and favourites found it last time. They go on meaning this
  /// book, even when another takes one of them.
  var references: [String] = []

  package var ids: [String] { addresses.map(\.id) }
}

extension BookRecord {
  /// Gives the former ids as aliases. One that was kept from these readers may tell what they must
  /// not know, and leads nowhere.
  package mutating func publishFormerIDs() {
    let known = (history?.addresses ?? []).filter {
      $0.audiences == [] || $0.audiences == audiences
    }
    aliases += known.map(\.id).filter { !aliases.contains($0) }
  }
}
