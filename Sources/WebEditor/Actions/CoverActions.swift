import Bytes
import Catalog
import Diagnostics
import Documents
import Images
import Platform
import Rendering
import Workspace

/// Covers from the owner's own images, and from a book's pages.
enum CoverActions {
  static let all = [Action("cover/page", run: page)]

  private static let sizeLimit = 64 << 20

  static func hasPages(_ book: Book, in snapshot: LibrarySnapshot) -> Bool {
    pdf(of: book) != nil || !pictures(in: book, of: snapshot).isEmpty
  }

  /// The image of a batch, renamed after its book and its true format.
  static func image(uploadedIn batch: String, for book: Book, uploads: Uploads) throws -> Path {
    do {
      let upload = try uploads.items(in: batch)[0]
      let bytes = try upload.read(limit: sizeLimit)
      guard let format = ImageFormat(of: bytes), (try? Cover.isReal(bytes)) == true else {
        throw Diagnostic.error(
          "this is not an image that can be a cover", at: nil,
          remedy: "choose a JPEG, PNG, WebP, GIF or AVIF file")
      }
      let named = upload.parent / "\(book.id.slug).\(format.rawValue)"
      try upload.move(to: named)
      return named
    } catch {
      throw Refusal(error, field: "cover")
    }
  }

  /// A page of a PDF, or else a picture of a book that is read in the site, counted from 1.
  private static func page(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let snapshot = try library.snapshot
    let book = snapshot.books[try snapshot.index(of: call.text("id"))]
    let number = max(1, call.number("number") ?? 1)
    let image: [UInt8]?
    if let file = pdf(of: book) {
      image = try? PDFPage.image(number, of: file)
    } else {
      image = try pictures(in: book, of: snapshot).dropFirst(number - 1).first?.read(
        limit: sizeLimit)
    }
    return ["image": image.map { String(utf8: Base64.encode($0)) }]
  }

  private static func pdf(of book: Book) -> Path? {
    book.allFiles.filter { book.record.format(of: $0) == .pdf }.compactMap(\.path).first
  }

  private static func pictures(in book: Book, of snapshot: LibrarySnapshot) -> [Path] {
    let folder = (snapshot.site.output / Route.reader(book.id).path).parent
    return ((try? folder.visibleFiles()) ?? []).filter { Cover.endings.contains($0.fileExtension) }
      .sorted { ($0.string.utf8.count, $0) < ($1.string.utf8.count, $1) }
  }
}
