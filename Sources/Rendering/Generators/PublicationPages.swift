import Bytes
import Caching
import Catalog
import Documents
import Mustache
import Workspace

/// The folder `read/ID/` of each converted book. A folder is kept or made again as a whole, so that
/// a build that changes nothing about a book does not load it.
struct PublicationPages: OutputGenerator {
  let templates: [TemplateName] = [.contents, .chapter]

  func outputs(of model: SiteModel) -> [OutputList] {
    let books = model.assets.readables.filter { $0.value.publication != nil }.keys.sorted()
    return [
      OutputList(count: books.count) { index in
        let source = PlannedOutput.Source.computed(inputs: nil) { renderer, companions in
          try Self.write(book: books[index], with: &renderer, to: companions)
        }
        return [PlannedOutput(.reader(model.library.books[books[index]].id), source)]
      }
    ]
  }

  /// - Returns: The page with the contents.
  private static func write(
    book index: Int, with renderer: inout PageRenderer, to companions: CompanionFiles
  ) throws -> [UInt8] {
    guard let (file, stored) = renderer.reader.readable(ofBook: index)?.publication else {
      return []
    }
    let book = renderer.reader.book(index)
    let publication = try stored.load()
    guard let source = renderer.reader.files(ofBook: index)[file].copy?.source else { return [] }
    let format = source.format.fileExtension
    let fields = publication.value(format: format)
    var names = [Route.index.path]
    func add(_ name: String, _ content: [UInt8]) {
      companions.add(content, at: .reader(book.id, name))
      names.append(name)
    }

    for number in publication.chapters.indices {
      let head = PageHead(
        template: .chapter, route: .reader(book.id, Publication.page(number)),
        title: publication.chapters[number].title.nonEmpty ?? book.record.title, book: index)
      let context = Value.fields([
        .book: .book(index), .publication: fields, .chapter: publication.value(ofChapter: number),
      ])
      add(Publication.page(number), try renderer.page(head, with: context))
    }
    try stored.read(publication.resources, from: source.file, add)
    add(Publication.dataFile, publication.script(format: format, version: source.file.digest))
    add(Publication.listFile, Publication.script(listing: names + [Publication.listFile]))

    let head = PageHead(
      template: .contents, route: .reader(book.id), title: book.record.title, book: index)
    return try renderer.page(head, with: .fields([.book: .book(index), .publication: fields]))
  }
}

extension TemplateName {
  fileprivate static let contents = TemplateName("read/contents")
  fileprivate static let chapter = TemplateName("read/chapter")
}
