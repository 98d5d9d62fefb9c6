import Bytes
import Catalog
import Workspace

/// A page that reads each book's first stored PDF, and pdf.js. Without pdf.js, the page leads on
/// to the browser's viewer, so that a link to it holds wherever the site was built.
struct PDFViewer: OutputGenerator {
  let templates: [TemplateName] = [.pdfViewer]

  func outputs(of model: SiteModel) -> [OutputList] {
    let readables = model.assets.readables.filter { $0.value.pdf != nil }.sorted { $0.key < $1.key }
    let pages = OutputList(count: readables.count) { position in
      let (index, readable) = readables[position]
      let book = model.library.books[index]
      return [
        PlannedOutput(
          readable.viewerRoute(of: book.id), template: .pdfViewer, title: book.record.title,
          book: index, fields: [.book: .book(index), .pdfjsURL: .init(model.assets.pdfJS?.folder)])
      ]
    }
    return [pages, OutputList(model.assets.pdfJS.map(Self.outputs) ?? [])]
  }

  /// With a list of them, by which the browser finds a CMap and keeps them all offline.
  private static func outputs(of library: ScriptLibrary.Copy) -> [PlannedOutput] {
    let files = library.files.sorted { $0.key < $1.key }
    var list = JSONWriter()
    list.array { list in
      for file in files { list.string(file.key) }
    }
    return files.map { PlannedOutput(Route(library.folder.path + $0.key), .copy($0.value)) }
      + [PlannedOutput(Route(library.folder.path + "files.json"), .bytes(list.bytes))]
  }
}

extension TemplateName {
  fileprivate static let pdfViewer = TemplateName("read/pdf")
}
