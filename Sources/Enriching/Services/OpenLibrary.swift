import Bytes
import Catalog
import Covers
import Images
import Networking

/// Asks Open Library about books.
struct OpenLibrary {
  static let batchSize = 50

  let client: ServiceClient
  let coverClient: ServiceClient

  /// With `editions`, each work comes with the one that fits the question best.
  private static let fields = """
    key,title,subtitle,author_name,author_alternative_name,first_publish_year,cover_i,description,\
    isbn,editions,editions.key,editions.title,editions.subtitle,editions.isbn,editions.cover_i,\
    editions.publisher,editions.publish_date
    """

  /// The editions with these ISBNs, in two requests, of which either is enough. Unknown ones are
  /// left out.
  func editions(withISBNs isbns: [String]) throws(FetchFailure) -> [String: Candidate] {
    var editions = try? bareEditions(withISBNs: isbns)
    let works: [String: Candidate]
    do { works = try self.works(withISBNs: isbns) } catch {
      guard let editions, !editions.isEmpty else { throw error }
      return editions
    }
    // The Books API answers `{}`, with status 200, when any one book of a batch breaks it.
    if editions?.isEmpty == true, isbns.count > 1 {
      editions = try? bareEditions(inHalvesOf: isbns.filter { works[$0] != nil })
    }
    return isbns.reduce(into: [:]) { found, isbn in
      found[isbn] = editions?[isbn]?.completed(by: works[isbn]) ?? works[isbn]
    }
  }

  /// Best first.
  func works(titled title: String, by author: String) throws(FetchFailure) -> [Candidate] {
    try search("title=\(title.percentEncoded)&author=\(author.percentEncoded)&limit=10")
      .compactMap { $0.candidate(isbn: nil) }
  }

  /// Covers are limited by the minute only when they are asked for by ISBN.
  func cover(withID id: Int) throws(FetchFailure) -> [UInt8]? {
    try coverClient.get(
      "/b/id/\(id)-L.jpg?default=false", accepting: "image/*",
      absent: [404, 410]
    ) { reply throws(FetchFailure) in
      try Cover.canBeMade(from: reply.body) ? reply.body : nil
    }
  }

  private func bareEditions(withISBNs isbns: [String]) throws(FetchFailure) -> [String: Candidate] {
    let keys = isbns.map { "ISBN:" + $0 }.joined(separator: ",")
    let editions = try client.get("/api/books.json?bibkeys=\(keys)&jscmd=data&format=json") {
      reply throws(FetchFailure) in try OpenLibraryReply.editions(in: reply.body)
    }
    return editions ?? [:]
  }

  private func bareEditions(inHalvesOf isbns: [String]) throws(FetchFailure) -> [String: Candidate]
  {
    var editions: [String: Candidate] = [:]
    for half in [isbns[..<(isbns.count / 2)], isbns[(isbns.count / 2)...]] where !half.isEmpty {
      var found = try bareEditions(withISBNs: Array(half))
      if found.isEmpty, half.count > 1 { found = try bareEditions(inHalvesOf: Array(half)) }
      editions.merge(found) { first, _ in first }
    }
    return editions
  }

  private func works(withISBNs isbns: [String]) throws(FetchFailure) -> [String: Candidate] {
    let query = "isbn:(\(isbns.joined(separator: " OR ")))".percentEncoded
    var works: [Substring: OpenLibraryReply.Work] = [:]
    for work in try search("q=\(query)&limit=\(2 * Self.batchSize)").reversed() {
      for isbn in work.isbns { works[isbn.isbnKey] = work }
    }
    return isbns.reduce(into: [:]) { $0[$1] = works[$1.isbnKey]?.candidate(isbn: $1) }
  }

  private func search(_ query: String) throws(FetchFailure) -> [OpenLibraryReply.Work] {
    let works = try client.get("/search.json?\(query)&fields=\(Self.fields)") {
      reply throws(FetchFailure) in try OpenLibraryReply.works(in: reply.body)
    }
    return works ?? []
  }
}
