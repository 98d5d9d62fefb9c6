import Bytes
import Caching
import Catalog
import Documents
import Formats
import Mustache
import Workspace

extension BookFile {
  func value(of field: TemplateField) -> Value? {
    switch field {
    case .url: copy == nil ? .text(url) : .link(url)
    case .stored: .flag(copy != nil)
    case .format: .text(format.fileExtension.uppercased())
    case .mediaType: .text(format.mediaType)
    case .isPDF: .flag(format.medium == .pdf)
    case .isAudio: .flag(isPlayableAudio)
    case .isVideo: .flag(format.medium == .video)
    case .bytes: Value(copy?.file.size)
    case .host: Value(copy == nil ? WebAddress.host(of: url) : nil)
    case .trackTitle: Value(recording?.title)
    case .seconds: Value(recording.map { Recording.seconds($0.milliseconds) })
    case .marks: recording?.marks(in: url) ?? .list([])
    default: nil
    }
  }
}

extension [BookFile] {
  /// A file's own name, unless the book's title was replaced: the name is then likely to be wrong
  /// too. Recordings and the parts of a book keep theirs, which tell them apart.
  func downloadName(at number: Int, of book: Book) -> String? {
    let file = self[number]
    guard let name = file.copy?.name else { return nil }
    guard !book.record.formerTitles.isEmpty, file.format.medium != .audio,
      count(where: { $0.format == file.format }) == 1
    else { return name }
    // What some file systems refuse, and they take 255 bytes at most.
    let words = book.record.title.prefix(bytes: 200).split { " /\\:*?\"<>|".contains($0) }
    return words.isEmpty ? name : words.joined(separator: " ") + "." + file.format.fileExtension
  }
}
