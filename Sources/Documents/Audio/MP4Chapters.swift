import Bytes
import Platform
import Text

/// Reads the chapters of an MP4 file, which TagLib does not: QuickTime's track of titles, or else
/// Nero's list.
struct MP4Chapters: ~Copyable {
  /// A hundred hours take about 60 MB.
  private static let movieLimit = 128 << 20

  private let file: OpenFile
  /// The content of the `moov` box; empty for any other kind of file.
  private var movie: [UInt8] = []

  init(_ file: consuming OpenFile, size fileSize: Int) throws(FileError) {
    self.file = file
    var offset = 0
    // A real file has a handful of boxes before that one.
    for _ in 0..<64 where offset < fileSize {
      let start = try self.file.read(at: offset, upTo: 16)
      guard let (header, size) = Self.sizes(in: start, at: 0, room: fileSize - offset) else {
        return
      }
      if start.has("moov", at: 4), size <= Self.movieLimit {
        movie = try self.file.read(at: offset + header, upTo: size - header)
        return
      }
      offset += size
    }
  }

  func all() throws(FileError) -> [Recording.Chapter] {
    let titled = try fromTrack()
    return titled.count > 1 ? titled : fromList()
  }

  private func fromList() -> [Recording.Chapter] {
    guard let list = box("udta", "chpl", in: movie.indices), list.count > 9 else { return [] }
    var offset = list.lowerBound + (movie[list.lowerBound] == 0 ? 5 : 9)
    var chapters: [Recording.Chapter] = []
    while chapters.count < Recording.chapterLimit, let start = movie.number(at: offset, bytes: 8),
      let size = movie.number(at: offset + 8, bytes: 1), offset + 9 + size <= list.upperBound
    {
      chapters.append(
        .init(start: start / 10_000, title: Self.text(movie[(offset + 9)...].prefix(size))))
      offset += 9 + size
    }
    return chapters
  }

  private func fromTrack() throws(FileError) -> [Recording.Chapter] {
    let tracks = boxes("trak", in: movie.indices).prefix(64)
    let lists = tracks.compactMap { box("tref", "chap", in: $0) }
    let ids = lists.flatMap { numbers(in: $0, from: 0, limit: 8) }
    // A track of pictures may be named as well.
    let titles = tracks.first { track in
      field(afterTimesIn: box("tkhd", in: track)).map(ids.contains) == true
        && box("mdia", "hdlr", in: track).map { movie.has("vide", at: $0.lowerBound + 8) } != true
    }
    guard let titles, let scale = field(afterTimesIn: box("mdia", "mdhd", in: titles)), scale > 0,
      let table = box("mdia", "minf", "stbl", in: titles)
    else { return [] }
    var chapters: [Recording.Chapter] = []
    for (start, offset) in zip(sampleTimes(in: table), sampleOffsets(in: table)) {
      let sample = try file.read(at: offset, upTo: 1024)
      let title = sample.dropFirst(2).prefix(sample.number(at: 0, bytes: 2) ?? 0)
      chapters.append(.init(start: start * 1000 / scale, title: Self.text(title)))
    }
    return chapters
  }

  /// The table has runs, each of a count and a duration.
  private func sampleTimes(in table: Range<Int>) -> [Int] {
    let runs = numbers(in: box("stts", in: table), from: 8, limit: 2 * Recording.chapterLimit)
    var (times, time): ([Int], Int) = ([], 0)
    for run in stride(from: 1, to: runs.count, by: 2) {
      for _ in 0..<min(runs[run - 1], Recording.chapterLimit - times.count) {
        times.append(time)
        time += runs[run]
      }
    }
    return times
  }

  /// Samples lie end to end in chunks. Each run gives a first chunk and how many samples each has.
  private func sampleOffsets(in table: Range<Int>) -> [Int] {
    let limit = Recording.chapterLimit
    let chunks =
      numbers(in: box("stco", in: table), from: 8, limit: limit)
      + numbers(in: box("co64", in: table), from: 8, width: 8, limit: limit)
    var runs = numbers(in: box("stsc", in: table), from: 8, limit: 3 * limit)[...]
    // One size for all, or zero; the count; and then each size.
    let sizes = numbers(in: box("stsz", in: table), from: 4, limit: limit + 2)
    var (offsets, count): ([Int], Int) = ([], 1)
    for (number, var offset) in zip(1..., chunks) {
      if runs.count >= 3, runs.first == number {
        count = runs[runs.startIndex + 1]
        runs.removeFirst(3)
      }
      for _ in 0..<min(count, limit - offsets.count) {
        offsets.append(offset)
        offset += (sizes.first == 0 ? sizes.dropFirst(offsets.count + 1).first : sizes.first) ?? 0
      }
    }
    return offsets
  }

  /// A track's id or its time scale, which follow two times whose width depends on the version.
  private func field(afterTimesIn box: Range<Int>?) -> Int? {
    guard let box, !box.isEmpty else { return nil }
    return numbers(in: box, from: movie[box.lowerBound] == 1 ? 20 : 12, limit: 1).first
  }

  private func numbers(in box: Range<Int>?, from start: Int, width: Int = 4, limit: Int) -> [Int] {
    guard let box else { return [] }
    return stride(from: box.lowerBound + start, through: box.upperBound - width, by: width)
      .prefix(limit).compactMap { movie.number(at: $0, bytes: width) }
  }

  /// The content of the first box at the end of a path.
  private func box(_ path: String..., in parent: Range<Int>) -> Range<Int>? {
    var found: Range<Int>? = parent
    for name in path { found = found.flatMap { boxes(name, in: $0).first } }
    return found
  }

  private func boxes(_ name: String, in parent: Range<Int>) -> [Range<Int>] {
    var found: [Range<Int>] = []
    var offset = parent.lowerBound
    while let (header, size) = Self.sizes(in: movie, at: offset, room: parent.upperBound - offset) {
      if movie.has(name, at: offset + 4) { found.append((offset + header)..<(offset + size)) }
      offset += size
    }
    return found
  }

  /// Of a box's header and of the whole box; nil unless it fits in `room`.
  private static func sizes(in bytes: [UInt8], at offset: Int, room: Int) -> (Int, Int)? {
    guard let short = bytes.number(at: offset, bytes: 4) else { return nil }
    let header = short == 1 ? 16 : 8
    let size = short == 1 ? bytes.number(at: offset + 8, bytes: 8) ?? 0 : short == 0 ? room : short
    return size >= header && size <= room ? (header, size) : nil
  }

  private static func text(_ bytes: ArraySlice<UInt8>) -> String {
    String(utf8: TextDecoding.utf8(from: Array(bytes)))
  }
}
