import Bytes
import Catalog
import Documents
import Platform
import Workspace

/// What is made from stored files before any is read for its cover, pages or text.
extension AssetGatherer {
  private typealias Place = (book: Int, file: Int)

  /// Adds to `books` the EPUBs and PDFs that their other files convert to.
  func addConversions(to files: inout [[BookFile]], of books: [Int], in library: [Book]) {
    let wanted = places(in: files, of: books) { $0.conversion != nil }.filter { place in
      !files[place.book].contains { files[place.book][place.file].isConverted(as: $0) }
    }
    // Of a book's Kindle and FB2 files, the next is tried only if the one before it has failed.
    var untried = wanted
    while !untried.isEmpty {
      var begun: Set<Int> = []
      let isNext = untried.map {
        files[$0.book][$0.file].format.conversion == .pdf || begun.insert($0.book).inserted
      }
      let next = zip(untried, isNext).filter(\.1).map(\.0)
      let made = services.documents.conversions(of: sources(at: next, in: files))
      for case (let (book, file), let converted?) in zip(next, made) {
        files[book].append(
          files[book][file].converted(to: converted, of: library[book], besides: files[book]))
      }
      untried = zip(untried, isNext).filter { place, wasTried in
        !wasTried && !files[place.book].contains { $0.format == .epub && $0.copy != nil }
      }.map(\.0)
    }
  }

  /// Gives each recording its length and chapters, and each scan what OCR has read in it.
  func addDetails(to files: inout [[BookFile]], of books: [Int], in site: SiteFolder) {
    let audio = places(in: files, of: books) { $0.medium == .audio }
    var documents = services.documents
    documents.language = site.settings.language
    let recordings = documents.recordings(of: sources(at: audio, in: files))
    for case (let (book, file), let recording?) in zip(audio, recordings) {
      files[book][file] = files[book][file].with(recording: recording)
    }
    let offersOCR = site.purpose == .ownersView && site.settings.indexesFullText
    let pdfs = places(in: files, of: books) { $0 == .pdf }
    let transcripts = documents.transcripts(
      of: sources(at: pdfs, in: files), in: site.transcripts)
    for case (let (book, file), let transcribed?) in zip(pdfs, transcripts) {
      files[book][file] = files[book][file].with(
        transcribed: transcribed, awaitsOCR: offersOCR && !transcribed.isWhole)
    }
    let unread = offersOCR ? zip(pdfs, transcripts).filter { $1 == nil }.map(\.0) : []
    let areScans = services.documents.areScans(sources(at: unread, in: files))
    for (place, isScan) in zip(unread, areScans) where isScan {
      files[place.book][place.file] = files[place.book][place.file].with(awaitsOCR: true)
    }
  }

  private func places(in files: [[BookFile]], of books: [Int], where test: (BookFormat) -> Bool)
    -> [Place]
  {
    books.flatMap { book in
      files[book].indices.filter { files[book][$0].copy != nil && test(files[book][$0].format) }
        .map { (book, $0) }
    }
  }

  private func sources(at places: [Place], in files: [[BookFile]]) -> [Document] {
    places.compactMap { files[$0.book][$0.file].copy?.source }
  }
}

extension BookFile {
  /// Whether another of the book's files is what this one would convert to. A book has one text,
  /// but may have many documents.
  fileprivate func isConverted(as other: BookFile) -> Bool {
    guard let own = copy, let theirs = other.copy, other.format == format.conversion else {
      return false
    }
    return other.format == .epub || Path("/" + own.name).stem == Path("/" + theirs.name).stem
  }
}
