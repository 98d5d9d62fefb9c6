import Catalog

/// One book as the search index sees it.
package struct SearchDocument: Sendable {
  /// A list's small cover.
  package struct Thumbnail: Sendable {
    /// Percent-encoded and relative to the site's root.
    package var url: String
    package var width: Int
    package var height: Int

    package init(url: String, width: Int, height: Int) {
      self.url = url
      self.width = width
      self.height = height
    }
  }

  /// A file of the book whose text is searched.
  package struct File: Sendable {
    let text: BookText
    let url: String?

    /// - Parameter url: What a hit opens, percent-encoded and from the site's root. Nil for the book's page.
    package init(text: BookText, url: String?) {
      self.text = text
      self.url = url
    }
  }

  package var id = ""
  package var aliases: [String] = []
  /// The book's page is `books/` + this + `.html`, not yet percent-encoded. Usually the id.
  package var slug = ""
  package var title = ""
  package var subtitle: String?
  package var authors: [String] = []
  package var tags: [String] = []
  /// Those above its own in the tree, as its own spell them.
  package var broaderTags: [String] = []
  /// The extensions of its files.
  package var formats: [String] = []
  /// Each with its facet's slug.
  package var facetValues: [(facet: String, value: String)] = []
  package var series: String?
  package var seriesIndex: Double?
  package var rating: Double?
  package var status: String?
  package var publisher: String?
  package var language: String?
  /// What it is found by besides its title, authors and tags: best first, and without markup.
  package var texts: [(weight: SearchWeight, text: String)] = []
  package var isFavourite = false
  package var isStored = false
  /// Whether the book has a file or a website anywhere.
  package var hasFiles = false
  /// The typographic cover's hue, from 0 to 359.
  package var hue = 0
  package var thumbnail: Thumbnail?
  package var files: [File] = []

  package init() {}
}
