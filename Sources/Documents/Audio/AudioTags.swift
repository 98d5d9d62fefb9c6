import Bytes
import Platform
import TagLibShim
import Text

/// What TagLib finds in an audio file. The keys are those of Vorbis comments, whatever its format.
final class AudioTags {
  private(set) var milliseconds = 0
  private var values: [String: [[UInt8]]] = [:]
  private let language: String?

  /// Nil for a file that TagLib cannot read.
  init?(of path: Path, language: String?) {
    self.language = language
    let length = taglib_read(path.string, Unmanaged.passUnretained(self).toOpaque()) {
      context, key, value, size in
      guard let context, let key else { return }
      Unmanaged<AudioTags>.fromOpaque(context).takeUnretainedValue()
        .values[String(cString: key), default: []]
        .append(Array(UnsafeRawBufferPointer(start: value, count: size)))
    }
    guard length >= 0 else { return nil }
    milliseconds = Int(length)
  }

  /// The values of the first of these keys that has any.
  subscript(keys: String...) -> [String] {
    keys.lazy.map { (self.values[$0] ?? []).compactMap { self.text(of: $0).trimmed.nonEmpty } }
      .first { !$0.isEmpty } ?? []
  }

  /// Many programs store UTF-8, or the code page of Windows, where ID3 says Latin-1.
  private func text(of value: [UInt8]) -> String {
    let text = String(utf8: value)
    let bytes = text.unicodeScalars.compactMap { UInt8(exactly: $0.value) }
    guard bytes.count == text.unicodeScalars.count else { return text }
    if let unicode = String(validating: bytes, as: UTF8.self) { return unicode }
    // A few accents among plain letters are what they seem.
    let isOtherScript = bytes.count { $0 >= 0x80 } > bytes.count(where: \.isASCIILetter)
    let encoding = TextEncoding(of: bytes, language: isOtherScript ? language : nil)
    return encoding.isUnicode ? text : String(utf8: encoding.decode(bytes))
  }

  var cover: [UInt8]? { (values["front cover"] ?? values["picture"])?.first }

  /// From `CHAPTER001`, a time such as `01:02:03.500`, and `CHAPTER001NAME`.
  var chapters: [Recording.Chapter] {
    values.keys.filter { $0.hasPrefix("CHAPTER") && Int($0.dropFirst(7)) != nil }.sorted()
      .compactMap { key in
        let parts = (self[key].first ?? "").split(separator: ":").map { Double($0) ?? .nan }
        let start = parts.reduce(0) { $0 * 60 + $1 } * 1000
        return Int(exactly: start.rounded()).map {
          .init(start: $0, title: self[key + "NAME"].first ?? "")
        }
      }
  }
}
