import Bytes

extension BookGroup {
  /// Each result costs the browser a block, so blocks are small. In a large library, whose lists cost
  /// more and whose results seldom share a block, they are smaller still.
  private var booksInRecordBlock: Int { slots == nil ? 8 : 16 }
  /// Only phrases need these, so there are fewer files of them.
  private static let booksInProseBlock = 48

  /// Writes blocks of the group's books and a file that lists them, and returns their names, that
  /// of the list first.
  func write(_ books: [SearchDocument], to files: IndexFiles) -> [String] {
    var json = JSONWriter()
    var blocks: [String] = []
    json.object { json in
      if let slots {
        json.key("slots")
        json.numbers(slots)
      }
      json.key("records")
      blocks += listBlocks(averaging: booksInRecordBlock, in: &json, writingTo: files) {
        $0.record(of: books[$1])
      }
      json.key("prose")
      blocks += listBlocks(averaging: Self.booksInProseBlock, in: &json, writingTo: files) {
        $0.prose(of: books[$1])
      }
    }
    return [files.add(json.bytes)] + blocks
  }

  /// Writes `[lengths, names]`, and returns the names.
  private func listBlocks(
    averaging length: Int, in list: inout JSONWriter, writingTo files: IndexFiles,
    item: (inout JSONWriter, _ book: Int) -> Void
  ) -> [String] {
    let blocks = blocks(averaging: length)
    let names = blocks.map { block in
      var json = JSONWriter(capacity: block.count * 512)
      json.array { for book in block { item(&$0, book) } }
      return files.add(json.bytes)
    }
    list.array { list in
      list.numbers(blocks.map(\.count))
      list.string(names.joined(separator: " "))
    }
    return names
  }
}
