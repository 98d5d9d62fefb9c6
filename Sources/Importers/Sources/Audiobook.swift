import Bytes
import Platform

/// Audio files that are the tracks of one book, as their names and folders show.
struct Audiobook {
  /// The folder that holds the tracks, or their discs.
  let folder: Path
  /// Nil when the folder is the book's own, and so names it.
  let title: String?
  /// In the order that they are played. Each is a file's path without its extension.
  let tracks: [Path]

  /// - Parameters:
  ///   - wholeBooks: The stems of files whose format usually holds a whole book.
  ///   - shelf: A folder that is known not to be one book's own.
  static func all(among stems: [Path], wholeBooks: Set<Path>, shelf: Path?) -> [Audiobook] {
    let tracks = stems.map { Track($0, isUsuallyWhole: wholeBooks.contains($0)) }
    return Dictionary(grouping: tracks, by: \.folder).sorted { $0.key < $1.key }.flatMap {
      folder, tracks in
      var sets = trackSets(in: tracks, isShelf: folder == shelf)
      let taken = Set(sets.joined().map(\.stem))
      let rest = tracks.filter { !taken.contains($0.stem) }
      let isOwnFolder = sets.count == 1 && folder != shelf && rest.allSatisfy { $0.place != .body }
      if isOwnFolder { sets[0] += rest }
      return sets.map { set in
        let title = set[0].disc?.title.nonEmpty ?? (isOwnFolder ? nil : set[0].sharedTitle)
        return Audiobook(
          folder: folder, title: title, tracks: set.sorted(by: Track.playsBefore).map(\.stem))
      }
    }
  }

  private static func trackSets(in tracks: [Track], isShelf: Bool) -> [[Track]] {
    func groups(_ tracks: [Track], by key: (Track) -> String) -> [[Track]] {
      Dictionary(grouping: tracks, by: key).sorted { $0.key < $1.key }.map(\.value)
        .filter { $0.count > 1 }
    }
    let discs = groups(tracks.filter { $0.disc != nil }) { $0.disc?.title ?? "" }
    let loose = groups(
      tracks.filter { $0.disc == nil && !$0.numbers.isEmpty }, by: \.prefix.squeezed)
    return discs
      + loose.flatMap { group in
        areTracks(group, isShelf: isShelf)
          ? [group] : groups(group, by: \.letters).filter { areTracks($0, isShelf: isShelf) }
      }
  }

  /// Whether files whose names begin alike are numbered as tracks are, and not as a series is.
  private static func areTracks(_ group: [Track], isShelf: Bool) -> Bool {
    let first = group[0]
    let varying = first.numbers.indices.first { index in
      group.contains { $0.numbers.dropFirst(index).first != first.numbers[index] }
    }
    guard let varying, Set(group.map(\.numbers)).count == group.count else { return false }
    let numbers = group.compactMap { $0.numbers.dropFirst(varying).first }.sorted()
    let steps = zip(numbers, numbers.dropFirst()).count { $1 - $0 <= 1 }
    guard steps * 2 >= group.count - 1 else { return false }
    let label = first.word(beforeNumber: varying)
    if Track.partWords.contains(label) { return true }
    if volumeWords.contains(label) { return false }
    if group.contains(where: \.isNamedAsChapter) { return true }
    if first.isUsuallyWhole {
      // `01.m4b` and `Emma 1 of 3.m4b` are no titles, and no series needs `Emma 001.m4b`.
      let isCounted = ["of", "de", "von"].contains(first.word(beforeNumber: varying + 1))
      let isBare = first.letters.isEmpty || group.contains { $0.stem.name.hasSuffix("001") }
      return isCounted
        || (isBare && numbers[0] <= 1 && group.allSatisfy { $0.letters == first.letters })
    }
    if group.allSatisfy({ $0.letters == first.letters }) {
      return numbers[0] < 1000 || group.count > 3
    }
    // Each has a title of its own, as the books of a series do too.
    guard numbers[0] <= 1 || numbers[0] == 101 else { return false }
    return first.prefix.squeezed.isEmpty ? !isShelf : group.contains(where: \.isPadded)
  }

  private static let volumeWords = Set(
    words: "book vol volume episode ep libro tomo volumen livre tome band buch folge livro boek")
}
