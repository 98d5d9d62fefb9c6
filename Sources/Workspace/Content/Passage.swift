import Catalog
import Diagnostics
import Platform

/// Some of the owner's Markdown: a whole file's body, or a part of it.
package struct Passage: Sendable {
  package let text: String
  package let path: Path
  /// The line of the file on which it starts.
  let firstLine: Int

  package var notes: Notes { Notes(text, format: .ownMarkdown(folder: path.parent)) }

  package func location(ofLine line: Int) -> SourceLocation {
    SourceLocation(path, line: firstLine + line - 1)
  }
}

extension MarkdownFile {
  package var passage: Passage { Passage(text: body, path: path, firstLine: firstLine) }
}
