import Bytes
import Catalog
import Images
import Workspace

/// The published books, as a catalog that hbsite can read again.
struct LibraryJSON: OutputGenerator {
  let templates: [TemplateName] = []

  func outputs(of model: SiteModel) -> [OutputList] {
    let source = PlannedOutput.Source.computed(inputs: nil) { renderer, _ in
      let (library, assets) = renderer.reader.allBooks()
      var writer = JSONWriter(capacity: 320 * library.books.count)
      writer.array { writer in
        for index in library.books.indices {
          writer.breakLine()
          writer.object {
            Self.write(book: index, of: library, assets: assets, to: &$0)
          }
        }
      }
      return writer.bytes
    }
    return [OutputList([PlannedOutput(Route("library.json"), source)])]
  }

  private static func write(
    book index: Int, of library: Library, assets: BookAssets,
    to writer: inout JSONWriter
  ) {
    let book = library.books[index]
    var files = assets.files[index][...]
    let pdf = files.first?.source == book.record.pdf ? files.popFirst() : nil
    writer.writeNames(ofBook: index, in: library)
    if assets.readables[index]?.hasPage == true {
      writer.member("read_url", Route.reader(book.id).link)
    }
    writer.member("image_url", assets.covers[index].map { Route.cover($0.large).link })
    writer.member("pdf_url", pdf?.url)
    writer.member("files", files.isEmpty ? nil : files.map(\.url))
    writer.writeFacts(ofBook: index, in: library)
  }
}
