import Bytes

/// The encodings from before Unicode.
extension TextEncoding {
  /// Each of Windows' code pages, with the languages that it saves in it and the labels that
  /// browsers read as it (https://encoding.spec.whatwg.org/#names-and-labels).
  private static let codePages: [(name: String, languages: String, labels: String)] = [
    ("Windows-1252", "", "ascii usascii iso88591 latin1 l1 ansi"),
    ("Windows-1250", "bs cs hr hu pl ro sk sl sq sr-latn", ""),
    ("Windows-1251", "be bg kk ky mk mn ru sr tg tt uk", ""),
    ("Windows-1253", "el", ""),
    ("Windows-1254", "az tr", "iso88599 latin5"),
    ("Windows-1255", "he yi", ""),
    ("Windows-1256", "ar fa ur", ""),
    ("Windows-1257", "et lt lv", ""),
    ("Windows-1258", "vi", ""),
    ("Windows-874", "th", "iso885911 tis620"),
    ("Windows-31J", "ja", "shiftjis sjis xsjis ms932"),
    ("Windows-949", "ko", "euckr ksc5601 ksc56011987 korean cp949"),
    ("GB18030", "zh zh-hans", "gb2312 gb231280 gbk xgbk euccn chinese"),
    ("Windows-950", "zh-hant zh-tw zh-hk zh-mo", ""),
    ("Big5-HKSCS", "", "big5 xxbig5 cnbig5"),
  ]

  /// - Parameter language: A BCP 47 tag.
  init(codePageOf language: String) {
    let parts = language.lowercased().split { $0 == "-" || $0 == "_" }
    let pages = [2, 1].lazy.compactMap { count in
      let tag = parts.prefix(count).joined(separator: "-")
      return Self.codePages.first { $0.languages.split(separator: " ").contains(tag[...]) }
    }
    self.init((pages.first ?? Self.codePages[0]).name)
  }

  /// Nil for a label that ICU does not know.
  init?(label: String) {
    let key = label.lowercased().filter { $0.isLetter || $0.isNumber }
    let page = Self.codePages.first { $0.labels.split(separator: " ").contains(key[...]) }
    guard !key.isEmpty, [0x20].converted(from: page?.name ?? key, to: "UTF-8") == [0x20] else {
      return nil
    }
    self.init(page?.name ?? key)
  }

  /// The encoding of XML, HTML or CSS, which may name it near its start.
  package init(ofDocument bytes: [UInt8], language: String? = nil) {
    // XML allows UTF-16 without a mark.
    if bytes.starts(with: [0x3C, 0]) || bytes.starts(with: [0, 0x3C]) {
      self.init(bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE")
      return
    }
    let start = bytes.prefix(2048).map(\.asciiLowercased)
    let labels = ["encoding", "charset"].compactMap { word in
      start.index(of: word).map { index in
        let value = start[(index + word.utf8.count)...].drop { " =\"'".utf8.contains($0) }
        return String(utf8: value.prefix { $0.isASCIIAlphanumeric || "-_".utf8.contains($0) })
      }
    }
    // Converters put their own declaration of UTF-8 in front of a page's true label.
    let label = labels.first { !$0.hasPrefix("utf") && Self(label: $0) != nil }
    self.init(of: bytes, label: label, language: language)
  }
}
