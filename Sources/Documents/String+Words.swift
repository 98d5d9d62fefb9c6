import Bytes

extension String {
  /// The items of a list that white space separates, such as a `class`.
  var words: [String] { utf8.split(whereSeparator: \.isASCIIWhitespace).map { String(utf8: $0) } }
}
