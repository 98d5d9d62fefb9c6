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
    case .isAudio: .flag(format.medium == .audio)
    case .isVideo: .flag(format.medium == .video)
    case .bytes: Value(copy?.file.size)
    case .downloadName: Value(copy?.name)
    case .host: Value(copy == nil ? WebAddress.host(of: url) : nil)
    case .trackTitle: Value(recording?.title)
    case .seconds: Value(recording.map { Recording.seconds($0.milliseconds) })
    case .marks: recording?.marks(in: url) ?? .list([])
    default: nil
    }
  }
}
