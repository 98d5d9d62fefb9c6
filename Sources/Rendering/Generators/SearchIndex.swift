import Bytes
import Caching
import Catalog
import Documents
import Images
import Search
import Workspace

/// The files that the browser searches.
struct SearchIndex: OutputGenerator {
  /// Best first.
  private static let fields = BookField.allCases.compactMap { field in
    field.declaration.searchWeight.map { (weight: $0, field: field) }
  }.sorted { $0.weight < $1.weight }

  let templates: [TemplateName] = []
  let phase = RenderPhase.search

  func outputs(of model: SiteModel) -> [OutputList] {
    let segments = model.textSegments
    let outputs =
      [Self.catalog(with: segments, lists: model.curation.lists)] + segments.map(Self.output)
    // One thread takes them in turn, because each uses every core and holds all its terms.
    return [OutputList(count: 1) { _ in outputs }]
  }

  private static func catalog(with segments: [TextSegment], lists: [Curation.List])
    -> PlannedOutput
  {
    let lists = lists.map { ($0.source.page.slug, $0.source.page.title, $0.books) }
    var planned = Array(segments.map(\.path).joined().utf8)
    for (slug, title, books) in lists {
      planned.append(sized: slug)
      planned.append(sized: title)
      for number in [books.count] + books { planned.append(word: UInt64(number)) }
    }
    let inputs = Digest(of: planned)
    let source = PlannedOutput.Source.computed(inputs: inputs) { renderer, companions in
      let (library, assets) = renderer.reader.allBooks()
      let markdown = renderer.reader.allNotes()
      let settings = renderer.reader.settings
      let browsing = BrowsingIndex(
        of: library, facets: settings.facets, lists: lists,
        hasTagAliases: !settings.tagAliases.isEmpty,
        hasFiles: assets.files.contains { !$0.isEmpty })
      let table = companions.dependencies
      let catalog = SearchCatalog(
        ids: table.ids, versions: table.books.map { $0.facts &+ $0.notes },
        languages: Set(library.books.lazy.compactMap { $0.record.language }),
        texts: assets.texts.mapValues { $0.map(BookText.init) }
      ) {
        document(forBook: $0, of: library, assets: assets, markdown: markdown)
      }
      return SearchIndexer(addingTo: companions)
        .index(catalog, segments: segments, browsing: browsing)
    }
    return PlannedOutput(Route(SearchIndexer.manifestPath), source)
  }

  /// It reads nothing of the model, so only a change to its own texts makes it again.
  private static func output(of segment: TextSegment) -> PlannedOutput {
    PlannedOutput(
      Route(segment.path),
      .computed(inputs: segment.digest) { try SearchIndexer(addingTo: $1).index(segment) })
  }

  private static func document(
    forBook index: Int, of library: Library, assets: BookAssets, markdown: RenderedMarkdown
  ) -> SearchDocument {
    let book = library.books[index]
    var document = SearchDocument()
    document.id = book.id.text
    document.aliases = book.record.aliases
    document.slug = book.id.slug
    document.title = book.record.title
    document.subtitle = book.record.subtitle
    document.authors = library.authors.names(ofBook: index)
    document.tags = library.tags.names(ofBook: index)
    library.tags.forEachGroup(ofBook: index) { tag in
      guard library.tags.groups[tag].parent != nil else { return }
      document.broaderTags += library.tagRules.ancestors(of: library.tags.groups[tag].name)
    }
    library.facetValues.forEachGroup(ofBook: index) { group in
      let value = library.facetValues.groups[group]
      document.facetValues.append((String(value.slug.prefix { $0 != "/" }), value.name))
    }
    document.formats = assets.formats(ofBook: index)
    document.series = book.record.series == nil ? nil : library.series.names(ofBook: index).first
    document.seriesIndex = book.record.seriesIndex
    document.rating = book.record.rating
    document.status = book.record.status
    document.publisher = book.record.publisher
    document.language = book.record.language
    for (weight, field) in fields {
      switch book[field] {
      case .text(let text): document.texts.append((weight, text))
      case .list(let texts): document.texts += texts.map { (weight, $0) }
      default: continue
      }
    }
    let spoken = assets.files[index].compactMap(\.recording)
    if !spoken.isEmpty {
      let titles = spoken.flatMap { [$0.title ?? ""] + $0.chapters.map(\.title) }
      document.texts += (assets.files[index].narrators + titles).map { (.description, $0) }
    }
    if let notes = markdown.plainNotes(of: book, at: index) {
      document.texts.append((.notes, notes))
    }
    for quotation in book.record.quotations {
      document.texts += [quotation.text, quotation.note].compactMap { $0.map { (.notes, $0) } }
    }
    document.isFavourite = book.isFavourite
    document.isStored = assets.files[index].isAnyStored
    document.hasFiles = assets.hasFiles(index) || book.record.homeURL != nil
    document.hue = book.hue
    document.thumbnail = assets.covers[index].map {
      .init(url: Route.cover($0.small).link, width: $0.small.width, height: $0.small.height)
    }
    document.files = (assets.texts[index] ?? []).map { text in
      let url: String? =
        switch text.kind {
        case .passages: Route.reader(book.id).link
        case .pages:
          text.file == assets.files[index].firstStoredPDF ? nil : assets.files[index][text.file].url
        }
      return .init(text: BookText(text), url: url)
    }
    return document
  }
}

extension SiteModel {
  /// The parts of the index of the books' text.
  package var textSegments: [TextSegment] {
    TextSegment.partition(assets.texts.values.joined().map(BookText.init))
  }
}

extension SearchIndexer {
  fileprivate init(addingTo companions: CompanionFiles) {
    self.init(writingTo: companions, workers: companions.workers)
  }
}

extension BookText {
  fileprivate init(_ text: BookAssets.Text) {
    let file = text.content
    let chapters: [Chapter]? =
      switch text.kind {
      case .pages: nil
      case .passages(let starts): starts.map { ($0.title, $0.firstPassage) }
      }
    self.init(path: file.path, content: file.digest, size: file.size, chapters: chapters)
  }
}
