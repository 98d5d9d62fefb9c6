import Bytes
import Catalog
import Diagnostics
import Formats
import Platform

/// `Content/enriched.json`. It has one book on a line, in the order of their ids, to suit `diff`.
package struct EnrichedFile: Sendable {
  static let version = 1
  private static let sizeLimit = 512 << 20

  /// By the books' ids.
  package var entries: [String: EnrichedEntry] = [:]

  package init() {}

  /// A missing file has no entries.
  package init(at path: Path, log: DiagnosticLog) throws(Diagnostic) {
    try path.checkThatItIsAbsentOrReachable()
    guard path.status != nil else { return }
    let json = try path.readText(limit: Self.sizeLimit)
    entries = try Self(json, file: path.description, log: log).entries
  }

  package init(_ json: [UInt8], file: String, log: DiagnosticLog) throws(Diagnostic) {
    var reader = EnrichedFileReader(file: file)
    entries = try reader.entries(in: JSONScanner.parse(json, file: file), log: log)
  }

  package var json: [UInt8] {
    var writer = JSONWriter()
    writer.object { writer in
      writer.member("version", literal: Self.version)
      writer.key("books")
      writer.array { writer in
        for id in entries.keys.sorted() {
          writer.breakLine()
          writer.object { writer in
            writer.member("id", id)
            entries[id]?.write(to: &writer)
          }
        }
      }
    }
    return writer.bytes + [0x0A]
  }
}

extension EnrichedEntry {
  fileprivate func write(to writer: inout JSONWriter) {
    lookup?.write(to: &writer)
    guard !links.isEmpty else { return }
    writer.key("links")
    writer.array { writer in
      for link in links {
        writer.object {
          $0.member("url", link.url)
          $0.member("checked", link.checked.description)
          $0.member("dead", literal: link.isDead)
          $0.member("copy", link.copy)
        }
      }
    }
  }
}

extension EnrichedEntry.Lookup {
  fileprivate func write(to writer: inout JSONWriter) {
    writer.member("result", result.rawValue)
    writer.member("asked", asked)
    writer.member("source", source?.name)
    writer.member("source_url", source?.url)
    writer.member("description_key", descriptionKey)
    writer.member("cover_id", literal: coverID)
    writer.member("cover", cover)
    guard let facts else { return }
    writer.key("facts")
    writer.object { writer in
      for field in BookRecord.enrichableFields {
        guard let value = facts[field] else { continue }
        writer.key(escaping: field.name)
        writer.write(value)
      }
    }
  }
}
