import Bytes
import Diagnostics
import Formats
import Platform

extension EPUB {
  func publication(workers: Workers) throws(DocumentError) -> Publication? {
    let source = EPUBSource(self)
    try ConversionLimits.check(fileCount: max(archive.names.count, source.spine.items.count))
    let spine = source.spine
    guard !spine.items.isEmpty else { throw .unreadable("has no chapters") }
    guard !spine.items.contains(where: { source.isEncrypted($0.entry) }) else { throw .protected }

    let styles = StyleSheetCache()
    let converted = workers.map(spine.items.count) { index in
      Result { () throws(DocumentError) in
        try ConvertedChapter(spine.items[index], of: source, styles: styles)
      }
    }
    let chapters = try converted.map { result throws(DocumentError) in try result.get() }
    var publication = Publication(language: spine.language, isRightToLeft: spine.isRightToLeft)
    if let first = spine.missing.first {
      publication.omissions = [
        "lacks \(spine.missing.count.counting("chapter")) that it lists, such as \(first.quoted)"
      ]
    }
    var passage = 1
    for (index, converted) in chapters.enumerated() {
      var chapter = converted.numberingPassages(from: passage)
      chapter.notes = try converted.copies(ofNotesIn: chapters, besides: index, source: source)
      publication.chapters.append(chapter)
      passage += converted.body.passages.starts.count
      publication.text += converted.body.passages.text
    }
    publication.add(contents: TableOfContents.entries(of: source))
    if publication.chapters.contains(where: \.isFixedLayout) {
      publication.add(pages: TableOfContents.pages(of: source))
    }
    try source.resources.add(to: &publication) { entry throws(DocumentError) in
      try SVGImage.convert(entry, of: source)
    }
    return publication
  }
}

extension Publication {
  /// Names each chapter as the contents do. Where there are none, they list the chapters.
  fileprivate mutating func add(contents entries: [ContentsEntry]) {
    let titles = Self.titlesByPage(entries)
    contents = entries
    for index in chapters.indices {
      let page = Self.page(index)
      chapters[index].title = titles[page[...]] ?? chapters[index].title
      if entries.isEmpty, let title = chapters[index].title.nonEmpty, title != contents.last?.title
      {
        contents.append(ContentsEntry(title: title, url: page, depth: 1))
      }
    }
  }

  fileprivate mutating func add(pages entries: [ContentsEntry]) {
    let labels = Self.titlesByPage(entries)
    for index in chapters.indices where chapters[index].isFixedLayout {
      chapters[index].pageLabel = labels[Self.page(index)[...]]
    }
  }

  private static func titlesByPage(_ entries: [ContentsEntry]) -> [Substring: String] {
    let pages = entries.map { entry in (entry.url?.prefix { $0 != "#" } ?? "", entry.title) }
    return Dictionary(pages) { first, _ in first }
  }
}
