import Bytes

/// The text as scripts get it.
extension Strings {
  /// How the keys begin that only the readers and the player use, and that other pages need not load.
  private static let readingPrefixes = [
    "annotation_", "audio_", "continue_", "find_", "fit_", "flow_", "font_", "highlight_",
    "my_", "no_annotations", "pdf_", "position_", "reader_", "resume_", "spacing_", "state_",
    "width_",
    "sync_", "zoom_",
  ]

  /// The same for keys that only the search page uses, or that only the build prints.
  private static let rarePrefixes = [
    "back_to_", "cite", "entry_type", "not_found", "offline", "quotation", "random_", "reading_",
    "search_any_", "search_exclude", "search_filters", "search_format", "search_hint",
    "search_more_", "search_needs_", "search_no_values", "search_or_", "search_placeholder",
    "search_remove", "search_within", "several_", "size_", "sort_", "stats", "wikipedia",
  ]

  package var json: String { Self.json(of: entries) }

  package var commonJSON: String {
    let prefixes = Self.readingPrefixes + Self.rarePrefixes
    return Self.json(of: entries.filter { !prefixes.contains(where: $0.key.hasPrefix) })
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
