import Bytes
import Documents
import Theme

/// What the reader's scripts are told of a converted book. A page on disk can load a script, but
/// cannot fetch JSON.
extension Publication {
  static let dataFile = "book.js"
  static let listFile = "files.js"

  /// - Parameter version: Tells this edition from any other.
  func script(format: String, version: Digest) -> [UInt8] {
    Self.script(setting: "hbsiteBook") { writer in
      writer.object { writer in
        writer.member("version", version.hex(digits: 16))
        writer.member("format", format)
        writer.member("direction", direction)
        writer.key("chapters")
        writer.array { for chapter in chapters { $0.object(chapter.writeMembers) } }
        writer.key("contents")
        writer.array { for entry in contents { $0.object(entry.writeMembers) } }
      }
    }
  }

  static func script(listing files: [String]) -> [UInt8] {
    script(setting: "hbsiteFiles") { $0.strings(files) }
  }

  private static func script(setting name: String, to value: (inout JSONWriter) -> Void) -> [UInt8]
  {
    var writer = JSONWriter()
    value(&writer)
    return Array("window.\(name)=".utf8) + writer.bytes + Array(";\n".utf8)
  }
}

extension Publication.Chapter {
  fileprivate func writeMembers(to writer: inout JSONWriter) {
    writer.member("title", title)
    writer.member("length", literal: length)
    writer.member("firstPassage", literal: firstPassage)
    writer.member("isLinear", literal: isLinear)
    writer.member("isFixed", literal: isFixedLayout)
    writer.member("spread", spread)
    writer.member("label", pageLabel)
  }
}

extension Publication.ContentsEntry {
  fileprivate func writeMembers(to writer: inout JSONWriter) {
    writer.member("title", title)
    writer.member("url", url)
    writer.member("depth", literal: depth)
  }
}
