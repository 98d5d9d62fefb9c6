import Bytes
import Documents
import Mustache

extension Recording {
  /// - Parameter url: The file's, from the site's root.
  func marks(in url: String) -> Value {
    .list(
      chapters.map { chapter in
        let start = Self.seconds(chapter.start)
        return .fields([
          .title: .text(chapter.title), .start: .text(start), .url: .link("\(url)#t=\(start)"),
          .label: .text(Self.clockTime(chapter.start)),
        ])
      })
  }

  /// Such as `1.139`.
  static func seconds(_ milliseconds: Int) -> String {
    "\(milliseconds / 1000)." + String(1000 + milliseconds % 1000).dropFirst()
  }

  /// Such as `4:05` or `1:04:05`, as the player shows times.
  static func clockTime(_ milliseconds: Int) -> String {
    let seconds = milliseconds / 1000
    let padded = { (number: Int) in String(100 + number % 60).dropFirst() }
    return seconds < 3600
      ? "\(seconds / 60):\(padded(seconds))"
      : "\(seconds / 3600):\(padded(seconds / 60)):\(padded(seconds))"
  }
}

extension [BookFile] {
  /// As the tracks' tags name them. Where there are many, those are the composers of music.
  var narrators: [String] {
    guard contains(where: { $0.recording != nil }) else { return [] }
    let names = flatMap { $0.recording?.narrators ?? [] }.distinct(by: \.self).elements
    return names.count > 8 ? [] : names
  }

  /// Of the whole book, which it may have in several formats. Nil unless every track's is known.
  var duration: String? {
    guard contains(where: { $0.recording != nil }) else { return nil }
    let audio = filter { $0.format.medium == .audio }
    let tracks = audio.distinct {
      $0.copy.map { String($0.name.dropLast($0.source.format.fileExtension.count)) }
    }
    let isOneFormat = Set(audio.map(\.format)).count == 1
    let lengths = (isOneFormat ? audio : tracks.elements).map { $0.recording?.milliseconds ?? 0 }
    return lengths.isEmpty || lengths.contains(0) ? nil : Recording.clockTime(lengths.reduce(0, +))
  }
}
