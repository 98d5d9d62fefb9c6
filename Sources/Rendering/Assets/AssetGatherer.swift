import Caching
import Catalog
import Covers
import Diagnostics
import Documents
import Formats
import Images
import Networking
import Platform
import Workspace

/// Downloads, resizes and extracts whatever the published books need and the cache lacks.
package struct AssetGatherer: Sendable {
  typealias Document = DocumentReader.Source

  let services: Services
  private var workers: Workers { services.workers }

  package init(_ services: Services) {
    self.services = services
  }

  package func complete(_ model: LibraryModel) -> SiteModel {
    let books = model.library.books
    let assets = services.reusing("assets") { (earlier: GatheredAssets) in
      earlier.assets(for: books, workers: workers).map { GatheredAssets(books: books, assets: $0) }
    } _: { own in
      let assets = AssetGatherer(own).assets(of: books, in: model.content.site)
      return GatheredAssets(books: books, assets: assets)
    }.assets
    let markdown = RenderedMarkdown(of: model, files: assets.files, services: services)
    return SiteModel(model, assets: assets, markdown: markdown)
  }

  private func assets(of books: [Book], in site: SiteFolder) -> BookAssets {
    let settings = site.settings
    let stored = storedFiles(of: books, settings: settings)
    var files = workers.map(books.count, batch: 256) { BookFile.all(of: books[$0], stored: stored) }
    let storedBooks = stored.isEmpty ? [] : books.indices.filter { files[$0].isAnyStored }
    addConversions(to: &files, of: storedBooks, in: books)
    addDetails(to: &files, of: storedBooks, in: site)
    let readables = readables(in: files, of: settings.hasReader ? storedBooks : []) {
      books[$0].record.language ?? settings.language
    }
    return BookAssets(
      files: files, covers: covers(of: books, files: files, stored: storedBooks),
      texts: settings.indexesFullText
        ? texts(in: files, of: storedBooks, readables: readables) : [:], readables: readables,
      pdfJS: readables.values.contains { $0.pdf != nil }
        ? copy(of: .pdfJS, named: settings.pdfJS) : nil,
      qrCodes: copy(of: .qrCodes, named: settings.qrCodeJS))
  }

  private func copy(of library: ScriptLibrary, named setting: Path?) -> ScriptLibrary.Copy? {
    library.find(in: library.folders(named: setting), cache: services.cache, log: services.log)
  }

  private func storedFiles(of books: [Book], settings: Settings) -> [Resource: BookFile.Stored] {
    let mirroring = settings.mirrors
    var local: [(path: Path, format: BookFormat)] = []
    var remote: [RemoteFile] = []
    var presumedPDFs: Set<RemoteFile> = []
    var archived: [(file: RemoteFile, copy: RemoteFile)] = []
    let candidates = workers.indices(below: books.count) {
      mirroring || books[$0].record.pdf?.isLocal == true
        || books[$0].record.files.contains(where: \.isLocal)
    }
    for book in candidates.lazy.map({ books[$0] }) {
      for source in book.record.allFiles {
        switch source {
        case .local(let path): local.append((path, book.format(of: source)))
        case .remote(let file) where mirroring && WebAddress.isHTTP(file.url):
          // What was downloaded while the link worked is kept.
          let copy = book.record.archivedCopy(of: file.url).flatMap {
            services.assetDownloader.holds(file) ? nil : RemoteFile(url: $0)
          }
          if let copy { archived.append((file, copy)) }
          remote.append(copy ?? file)
          if source == book.record.pdf { presumedPDFs.insert(copy ?? file) }
        case .remote: continue
        }
      }
    }
    var documents = services.documents
    let identified = workers.map(local.count) { [local, documents] in
      documents.bookFile(at: local[$0].path)
    }
    var sources: [(resource: Resource, document: Document)] = []
    for case (let (path, format), let file?) in zip(local, identified) {
      sources.append((.local(path), (file, format, path.description)))
    }
    for (file, mirrored) in services.assetDownloader.mirror(remote, presumedPDFs: presumedPDFs) {
      sources.append(
        (.remote(file), (mirrored.file, mirrored.format, WebAddress.redacted(file.url))))
    }
    // Most books that a catalog names have their covers from it.
    documents.expected = settings.publishedParts.subtracting([.cover])
    var stored: [Resource: BookFile.Stored] = [:]
    for case (let (resource, source), let copy?) in zip(
      sources, documents.publishable(sources.map(\.document)))
    {
      stored[resource] = (source, copy)
    }
    for (file, copy) in archived { stored[.remote(file)] = stored[.remote(copy)] }
    return stored
  }

  /// The stated cover, else one out of a stored file.
  private func covers(of books: [Book], files: [[BookFile]], stored: [Int]) -> [Int: Cover] {
    var covers: [Int: Cover] = [:]
    func make(_ sources: [(book: Int, resource: Resource)], areDrawn: Bool = false) {
      var maker = services.covers
      maker.takesDrawnPages = areDrawn
      let made = maker.covers(
        for: sources.map { ($0.resource, books[$0.book].record.location) })
      for (source, cover) in zip(sources, made) { covers[source.book] = cover }
    }
    let covered = workers.indices(below: books.count) { books[$0].record.cover != nil }
    make(covered.compactMap { book in books[book].record.cover.map { (book, $0) } })
    let present = Set(stored.flatMap { files[$0].map(\.format) })
    for format in BookFormat.all(with: .cover) where present.contains(where: format.isSame) {
      let candidates = stored.filter { covers[$0] == nil }.compactMap { book in
        files[book].lazy.compactMap(\.copy?.source).first { $0.format.isSame(as: format) }
          .map { (book: book, document: $0) }
      }
      let images = services.documents.coverImages(of: candidates.map(\.document))
      make(
        zip(candidates, images).compactMap { source, image in
          image.map { (source.book, .local($0.path)) }
        }, areDrawn: format == .pdf)
    }
    return covers
  }

  private func texts(in files: [[BookFile]], of books: [Int], readables: [Int: Readable]) -> [Int:
    [BookAssets.Text]]
  {
    var sources: [(book: Int, file: Int, document: Document)] = []
    var texts: [Int: [BookAssets.Text]] = [:]
    for book in books {
      for (index, file) in files[book].enumerated() where file.format.parts.contains(.text) {
        if let text = file.transcribed?.text {
          texts[book, default: []].append(BookAssets.Text(file: index, content: text, kind: .pages))
        } else if let document = file.copy?.source {
          sources.append((book, index, document))
        }
      }
    }
    for case (let source, let text?) in zip(
      sources, services.documents.texts(ofUntranscribed: sources.map(\.document)))
    {
      texts[source.book, default: []].append(
        BookAssets.Text(file: source.file, content: text, kind: .pages))
    }
    for (book, readable) in readables {
      guard let (file, stored) = readable.publication, let text = stored.text else { continue }
      texts[book, default: []].append(
        BookAssets.Text(file: file, content: text, kind: .passages(chapters: stored.chapters)))
    }
    return texts
  }
}
