import Bytes
import Caching
import Catalog
import Documents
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
      let transcript = readable.pdf.flatMap {
        model.assets.files[index][$0].transcribed?.transcript
      }
      let words = transcript.flatMap {
        model.assets.pdfJS == nil ? nil : Self.words(in: $0, of: book.id)
      }
      return [words].compactMap(\.self) + [
        PlannedOutput(
          readable.viewerRoute(of: book.id), template: .pdfViewer, title: book.record.title,
          book: index,
          fields: [
            .book: .book(index), .pdfjsURL: .init(model.assets.pdfJS?.folder),
            .ocrURL: .init(words?.route),
          ])
      ]
    }
    return [pages, OutputList(model.assets.pdfJS.map(Self.outputs) ?? [])]
  }

  /// The words that OCR has read, in files of 16 pages, and a list of those files.
  private static func words(in transcript: StoredFile, of book: BookID) -> PlannedOutput {
    let source = PlannedOutput.Source.computed(inputs: transcript.digest) { _, companions in
      let pages = try Transcript(at: transcript.path).pages.values.filter(\.hasWords)
        .sorted { $0.number < $1.number }
      let files = Dictionary(grouping: pages) { "\(($0.number - 1) / 16).json" }
      for (name, pages) in files.sorted(by: { $0.key < $1.key }) {
        var writer = JSONWriter()
        writer.array { for page in pages { page.write(to: &$0) } }
        companions.add(writer.bytes, at: .reader(book, "ocr/" + name))
      }
      var list = JSONWriter()
      list.strings(files.keys.sorted())
      return list.bytes
    }
    return PlannedOutput(.reader(book, "ocr/files.json"), source)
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
