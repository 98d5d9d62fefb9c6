import Bytes

extension Publication {
  /// The same book with each long chapter as several of one title, since a phone takes seconds to
  /// lay out a megabyte. Links, notes and the contents lead to the part that has their target.
  func splittingLongChapters() -> Publication {
    let parts = chapters.map { $0.isFixedLayout ? [] : ChapterCutter.parts(of: $0) }
    guard parts.contains(where: { !$0.isEmpty }) else { return self }
    let addresses = MovedAddresses(parts)
    var split = self
    split.chapters = zip(chapters, parts).flatMap { whole, parts in
      (parts.isEmpty ? [whole] : parts.map(\.chapter)).map { chapter in
        var chapter = chapter
        chapter.html = addresses.corrected(in: chapter.html)
        chapter.notes = addresses.corrected(in: chapter.notes)
        return chapter
      }
    }
    split.contents = contents.map {
      ContentsEntry(title: $0.title, url: $0.url.map(addresses.corrected), depth: $0.depth)
    }
    return split
  }
}

/// Where an address such as `3.html#note` leads once chapters have been cut.
private struct MovedAddresses {
  /// For each former chapter, the index of its first part, and the part that has each id.
  private var chapters: [(first: Int, parts: [String: Int])] = []

  init(_ parts: [[ChapterCutter.Part]]) {
    var first = 0
    for own in parts {
      let ids = own.indices.flatMap { index in own[index].ids.map { ($0, index) } }
      chapters.append((first, Dictionary(ids) { earlier, _ in earlier }))
      first += max(own.count, 1)
    }
  }

  func corrected(_ address: String) -> String {
    let page = address.prefix { $0 != "#" }
    guard page.hasSuffix(".html"), let number = Int(page.dropLast(".html".count)),
      chapters.indices.contains(number - 1)
    else { return address }
    let fragment = address.dropFirst(page.count)
    var id: [UInt8] = []
    id.append(escapingMarkup: String(fragment.dropFirst()).percentDecoded)
    let (first, parts) = chapters[number - 1]
    return Publication.page(first + (parts[String(utf8: id)] ?? 0)) + fragment
  }

  /// In converted HTML, a quotation mark only ever encloses an attribute's value.
  func corrected(in html: [UInt8]) -> [UInt8] {
    let quote = UInt8(ascii: "\"")
    var pieces = html.split(separator: quote, omittingEmptySubsequences: false)
    for index in pieces.indices.dropFirst() where pieces[index].first?.isASCIIDigit == true {
      let before = pieces[index - 1].reversed()
      guard [" href=", " data-note="].contains(where: { before.starts(with: $0.utf8.reversed()) })
      else { continue }
      pieces[index] = ArraySlice(corrected(String(utf8: pieces[index])).utf8)
    }
    var result: [UInt8] = []
    for piece in pieces {
      result += piece
      result.append(quote)
    }
    result.removeLast()
    return result
  }
}
