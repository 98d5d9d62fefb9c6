import Bytes
import Text

extension String {
  /// The same for all spellings of one audience.
  package var audienceKey: String { singleLine.folded }
}

extension Settings {
  /// For a name that is not under `audiences`, but nearly so. Catalogs may have further audiences.
  package func suggestion(forAudience name: String) -> String? {
    guard !audiences.contains(where: { $0.name.audienceKey == name.audienceKey }) else {
      return nil
    }
    return Spelling.suggestion(for: name, among: audiences.map(\.name))
  }
}
