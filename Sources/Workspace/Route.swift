import Bytes
import Caching
import Catalog
import Images
import Platform

/// The path of a file in the site. Every link is made from one.
package struct Route: Hashable, Sendable {
  package let path: String

  package init(_ path: String) {
    self.path = path
  }

  /// As a URL from the site's root.
  package var link: String { path.percentEncoded }

  /// A hash that stands for it in the records of a build.
  package var key: UInt64 { Digest(of: path).low }

  /// The way from this file up to the site's root.
  package var root: String {
    String(repeating: "../", count: path.count(ofBytes: { $0 == UInt8(ascii: "/") }))
  }

  package static let index = Route("index.html")
  package static let notFound = Route("404.html")
  package static let unlock = Route("unlock.html")
  package static let serviceWorker = Route("service-worker.js")

  package var isBookFile: Bool { path.utf8.starts(with: "files/".utf8) }

  package static func book(_ id: BookID) -> Route {
    Route(String(joining: "books/", id.slug, ".html"))
  }
  /// `book(id).link`, but quicker, since most outputs need it for each book.
  package static func link(toBook id: BookID) -> String {
    String(joining: "books/", id.slug.percentEncoded, ".html")
  }

  /// A file of the book as it is read in the site.
  package static func reader(_ id: BookID, _ name: String = index.path) -> Route {
    Route("read/\(id.slug)/\(name)")
  }

  package static func handout(_ name: String) -> Route { Route("handouts/" + name) }

  /// `List.group(kind, slug: slug).first.link`, which every book's page needs several of.
  package static func link(to kind: GroupKind, slug: String) -> String {
    String(joining: kind.folder + "/", slug.percentEncoded, ".html")
  }

  /// A file that the theme has named.
  package static func named(_ path: String) -> Route { Route(path) }

  /// Named after its book, so that a link to it outlives a new edition. No slug holds a `~`.
  package static func file(of book: Book, number: Int, fileExtension: String) -> Route {
    Route("files/\(book.id.slug)\(number > 1 ? "~\(number)" : "").\(fileExtension)")
  }

  // These are named after their content, so that no browser can hold a stale one.

  package static func cover(_ image: CoverImage) -> Route {
    Route("covers/\(image.file.digest.hex(digits: 16)).\(image.fileExtension)")
  }

  package static func image(_ file: StoredFile, fileExtension: String) -> Route {
    Route("assets/images/\(file.digest.hex(digits: 16)).\(fileExtension)")
  }

  package static func asset(stem: String, fileExtension: String, content: [UInt8]) -> Route {
    Route("assets/\(stem).\(Digest(of: content).hex(digits: 10)).\(fileExtension)")
  }

  /// The pages of one list: the first at `NAME.html`, and the rest in a folder.
  package struct List: Sendable {
    private let name: String
    private let folder: String
    private var ending = ".html"

    package init(_ name: String, folder: String? = nil) {
      self.name = name
      self.folder = folder ?? name
    }

    package static let shelves = List("index", folder: "shelves")
    package static let books = List("books", folder: "a-z")
    package static let favourites = List("favourites")
    package static let untagged = List("untagged")
    package static let recent = List("recent")
    package static let lists = List("lists", folder: "all-lists")

    package static func list(_ slug: String) -> List { List("lists/" + slug) }

    package static func all(_ facet: Facet) -> List {
      List("facets/" + facet.slug, folder: "all-facets/" + facet.slug)
    }

    package static let reading = List("reading", folder: "reading/now")

    package static func reading(in year: Int) -> List { List("reading/\(year)") }

    /// Not under `tags/`, where the second page would meet a tag named "2".
    package static func all(_ kind: GroupKind) -> List {
      List(kind.folder, folder: "all-" + kind.folder)
    }

    package static func group(_ kind: GroupKind, slug: String) -> List {
      List(kind.folder + "/" + slug)
    }

    /// Its first page is where a book with this id would be.
    package static func editions(_ id: BookID) -> List {
      List("books/" + id.slug, folder: "editions/" + id.slug)
    }

    /// The same list for e-readers.
    package var opds: List {
      var list = List("opds/" + name, folder: "opds/" + folder)
      list.ending = ".xml"
      return list
    }

    package var first: Route { Route(name + ending) }

    package subscript(page number: Int) -> Route {
      number == 1 ? first : Route("\(folder)/\(number)\(ending)")
    }
  }
}
