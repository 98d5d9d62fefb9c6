import Bytes

extension Publication {
  /// As the cache keeps it.
  var encoded: [UInt8] {
    var bytes: [UInt8] = []
    bytes.append(sized: language ?? "")
    bytes.append(flag: isRightToLeft)
    bytes.append(list: chapters) { $1.append(to: &$0) }
    bytes.append(list: contents) { bytes, entry in
      bytes.append(sized: entry.title)
      bytes.append(sized: entry.url ?? "")
      bytes.append(integer: entry.depth)
    }
    bytes.append(list: resources) { bytes, resource in
      bytes.append(sized: resource.name)
      let (kind, content) =
        switch resource.source {
        case .converted(let content): (0, content)
        case .entry(let entry): (1, Array(entry.utf8))
        case .image(let entry): (2, Array(entry.utf8))
        }
      bytes.append(integer: kind)
      bytes.append(numbers: content)
    }
    return bytes
  }

  init?(encoded bytes: [UInt8]) {
    var reader = BinaryReader(bytes)
    guard let language = reader.text(), let isRightToLeft = reader.flag(),
      let chapters = reader.list(of: Chapter.init(from:)),
      let contents = reader.list(of: ContentsEntry.init(from:)),
      let resources = reader.list(of: Resource.init(from:))
    else { return nil }
    self.init(
      language: language.nonEmpty, isRightToLeft: isRightToLeft, chapters: chapters,
      contents: contents, resources: resources)
  }
}

extension Publication.Chapter {
  fileprivate func append(to bytes: inout [UInt8]) {
    bytes.append(list: [title, spread ?? "", writingMode ?? "", pageLabel ?? ""] + styleSheets) {
      $0.append(sized: $1)
    }
    bytes.append(flag: isLinear)
    bytes.append(flag: isFixedLayout)
    bytes.append(numbers: [length, firstPassage, viewport?.width ?? 0, viewport?.height ?? 0])
    bytes.append(numbers: html)
    bytes.append(numbers: notes)
  }

  fileprivate init?(from reader: inout BinaryReader) {
    guard let texts = reader.list(of: { $0.text() }), texts.count >= 4,
      let isLinear = reader.flag(), let isFixedLayout = reader.flag(),
      let numbers: [Int] = reader.numbers(), numbers.count == 4,
      let html: [UInt8] = reader.numbers(), let notes: [UInt8] = reader.numbers()
    else { return nil }
    self.init(
      title: texts[0], isLinear: isLinear, isFixedLayout: isFixedLayout,
      viewport: numbers[2] > 0 ? .init(width: numbers[2], height: numbers[3]) : nil,
      spread: texts[1].nonEmpty, writingMode: texts[2].nonEmpty, styleSheets: Array(texts[4...]),
      length: numbers[0], firstPassage: numbers[1], html: html, notes: notes,
      pageLabel: texts[3].nonEmpty)
  }
}

extension Publication.ContentsEntry {
  fileprivate init?(from reader: inout BinaryReader) {
    guard let title = reader.text(), let url = reader.text(), let depth = reader.integer() else {
      return nil
    }
    self.init(title: title, url: url.nonEmpty, depth: depth)
  }
}

extension Publication.Resource {
  fileprivate init?(from reader: inout BinaryReader) {
    guard let name = reader.text(), let kind = reader.integer(),
      let content: [UInt8] = reader.numbers()
    else { return nil }
    let entry = kind == 0 ? "" : String(utf8: content)
    self.init(
      name: name,
      source: kind == 0 ? .converted(content) : kind == 1 ? .entry(entry) : .image(entry))
  }
}
