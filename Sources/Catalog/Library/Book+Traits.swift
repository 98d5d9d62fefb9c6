import Bytes
import Formats

extension Book {
  /// What every build asks of all the books. With the answers in one word, a pass over a large
  /// library does not wait for each record's texts and lists to come from memory.
  package struct Traits: OptionSet, Sendable {
    package let rawValue: UInt16

    package init(rawValue: UInt16) { self.rawValue = rawValue }

    /// By the record's field or by one of its tags.
    package static var favourite: Self { Self(rawValue: 1 << 0) }
    /// A book without any is for everyone.
    package static var marks: Self { Self(rawValue: 1 << 1) }
    package static var formerIDs: Self { Self(rawValue: 1 << 2) }
    /// An alias, or an id that it shares with other editions.
    package static var otherIDs: Self { Self(rawValue: 1 << 3) }
    package static var identifierAsTitle: Self { Self(rawValue: 1 << 4) }
    package static var localFiles: Self { Self(rawValue: 1 << 5) }
    package static var readingDates: Self { Self(rawValue: 1 << 6) }
    /// Notes that may refer to other files, or need KaTeX.
    package static var dependentNotes: Self { Self(rawValue: 1 << 7) }
    package static var dateAdded: Self { Self(rawValue: 1 << 8) }
    package static var year: Self { Self(rawValue: 1 << 9) }
    package static var rating: Self { Self(rawValue: 1 << 10) }
  }
}

extension BookRecord {
  var traits: Book.Traits {
    var traits: Book.Traits = []
    func add(_ trait: Book.Traits, if holds: Bool) { if holds { traits.formUnion(trait) } }
    add(.favourite, if: isFavourite == true || tags.contains(where: FavouriteTag.matches))
    add(.marks, if: !visibility.marks.isEmpty || !audiences.isEmpty || visibility.isReleased)
    add(.formerIDs, if: history?.addresses.isEmpty == false)
    add(.otherIDs, if: !aliases.isEmpty)
    add(.identifierAsTitle, if: isTitledByIdentifier)
    add(.localFiles, if: !localFiles.isEmpty)
    add(.readingDates, if: hasReadingDates)
    add(.dependentNotes, if: notes?.mayDependOnFiles == true)
    add(.dateAdded, if: added != nil)
    add(.year, if: year != nil)
    add(.rating, if: rating != nil)
    return traits
  }
}

extension Notes {
  fileprivate var mayDependOnFiles: Bool {
    CommonMark.mayHoldReferences(text) || text.contains(byte: UInt8(ascii: "$"))
  }
}
