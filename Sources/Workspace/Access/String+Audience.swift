import Bytes
import Text

extension String {
  /// The same for all spellings of one audience.
  package var audienceKey: String { singleLine.folded }
}
