import Bytes
import Text

/// What a book is known by, in its address and from one build to the next.
package struct BookID: Hashable, Sendable, CustomStringConvertible {
  package let text: String
  /// The id as a file name.
  package let slug: String
  /// Equal for ids whose pages would be one file on a disk that ignores case.
  package let pageKey: Digest

  /// An id that a catalog states, which may hold any character.
  package init(stated text: String) {
    self.text = text
    slug = Slug.fileName(forID: text)
    pageKey = Digest(of: slug.folded)
  }

  /// An id that is made of slugs, and so is a file name already.
  init(derived text: String) {
    self.text = text
    slug = text
    pageKey = Digest(of: slug.folded)
  }

  package var description: String { text }

  package func hash(into hasher: inout Hasher) { hasher.combine(pageKey) }
}
