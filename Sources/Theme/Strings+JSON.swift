import Bytes

/// The text as scripts get it.
extension Strings {
  /// How the keys begin that only the readers and the player use, and that other pages need not load.
  private static let readingPrefixes = [
    "annotation_", "audio_", "continue_", "find_", "fit_", "flow_", "font_", "highlight_",
    "no_annotations", "pdf_", "position_", "reader_", "resume_", "spacing_", "state_", "width_",
    "zoom_",
  ]

  package var json: String { Self.json(of: entries) }

  package var commonJSON: String {
    Self.json(of: entries.filter { !Self.readingPrefixes.contains(where: $0.key.hasPrefix) })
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
