import Caching
import Images
import Platform

/// An image that is published as a file of its own, such as a note's photograph.
struct ImageFile: Document {
  static let version = "1"

  private let path: Path

  init(_ file: StoredFile) {
    path = file.path
  }

  func writeCopy(to destination: Path) throws -> Bool {
    let original = try path.read(limit: ImageMetadata.sizeLimit)
    let clean: [UInt8]
    do { clean = try ImageMetadata.removed(from: original) } catch {
      throw DocumentError.uncleanable(error.description)
    }
    if clean != original { try destination.create(with: clean) }
    return clean != original
  }
}
