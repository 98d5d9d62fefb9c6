import Bytes

/// The text as scripts get it.
extension Strings {
  /// How the keys begin that only the readers, the player and the visitor's own pages use.
  private static let readingPrefixes = [
    "annotation", "audio_", "bookmark", "contents", "continue", "end_of_book", "export", "find_",
    "fit", "flow", "font", "footnote", "go_to_footnote", "highlight", "import", "my_",
    "no_annotations", "not_imported", "pdf_", "position_", "reader_", "resume_", "spacing",
    "start_reading", "state_", "sync_", "width", "zoom_",
  ]

  /// The same for keys that only the search page uses.
  private static let searchPrefixes = [
    "a_to_z", "all_", "authors", "download", "letters", "lists", "offline", "ordering", "pages",
    "publishers", "random_", "search_all_in_book", "search_any_", "search_book", "search_exclude",
    "search_filters", "search_format", "search_hint", "search_inside", "search_more_",
    "search_no_values", "search_or_", "search_remove", "search_within", "sort_", "star_count",
    "started",
  ]

  /// The same for keys that only the build prints, or a reader too.
  private static let printedPrefixes = [
    "archived_copy", "back_to_", "browse_by", "buy", "by_", "cite", "details_from", "doi",
    "duration", "elsewhere", "entry_type", "et_al", "feed", "library", "license", "missing_volume",
    "narrator", "narrower_tags", "newest", "next", "not_found", "nothing_here", "only_for",
    "opds_title", "page_of", "previous", "published_in", "quotation", "read_pdf", "reading_",
    "related", "search_needs_", "search_placeholder", "sections", "several_", "size_", "skip",
    "stats", "stored_here", "volume_sign", "website", "wikipedia",
  ]

  package var json: String { Self.json(of: entries) }

  package var commonJSON: String {
    let prefixes = Self.readingPrefixes + Self.searchPrefixes + Self.printedPrefixes
    return Self.json(of: entries.filter { !prefixes.contains(where: $0.key.hasPrefix) })
  }

  /// What the search page needs besides `commonJSON`.
  package var searchJSON: String {
    Self.json(of: entries.filter { Self.searchPrefixes.contains(where: $0.key.hasPrefix) })
  }

  private static func json(of entries: [String: [String: String]]) -> String {
    var writer = JSONWriter()
    writer.object { writer in
      for (key, forms) in entries.sorted(by: { $0.key < $1.key }) {
        writer.key(escaping: key)
        guard forms.count > 1 else {
          writer.string(forms["other"] ?? "")
          continue
        }
        writer.object { writer in
          for (category, text) in forms.sorted(by: <) {
            writer.key(escaping: category)
            writer.string(text)
          }
        }
      }
    }
    return String(utf8: writer.bytes)
  }
}
