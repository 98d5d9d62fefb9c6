import Bytes
import Catalog
import Documents
import Formats
import Importers
import Networking

/// Reads Open Library's replies. Any member may be missing, since it leaves out what is empty.
enum OpenLibraryReply {
  static let name = "Open Library"

  /// A search's result.
  struct Work {
    fileprivate let document: Node

    /// Of all its editions.
    var isbns: [String] { document.texts("isbn") }

    /// The edition with this ISBN if that came with the work, and otherwise the work.
    func candidate(isbn: String?) -> Candidate? {
      // The older form of a key is `OL27448W`.
      guard let workKey = document["key"]?.text.flatMap({ key($0) ?? key("/works/" + $0) }) else {
        return nil
      }
      let best = document["editions"]?["docs"]?.items?.first
      let isAsked = best?.texts("isbn").contains { $0.isbnKey == isbn?.isbnKey } == true
      // A publisher belongs to an edition, which a title does not settle.
      let edition = isAsked && best?["title"] != nil ? best : nil
      func text(_ key: String) -> String? {
        ((isbn == nil || isAsked ? best?[key] : nil) ?? document[key]).flatMap {
          ($0["value"] ?? $0).firstText
        }
      }
      var found = Candidate(
        [
          .title: (edition ?? document)["title"]?.firstText,
          .subtitle: (edition ?? document)["subtitle"]?.firstText,
          .year: (edition?["publish_date"] ?? document["first_publish_year"])?.firstText,
          .publisher: edition?["publisher"]?.firstText,
          .description: text("description").flatMap(plainText),
        ], authors: document.texts("author_name"),
        source: source(at: edition?["key"]?.text.flatMap(key) ?? workKey))
      found?.coverID = coverID(text("cover_i")) ?? coverID(document["cover_i"]?.text)
      // A work is filed under its first title, and its authors in their own scripts.
      for other in [document, isbn == nil ? best : nil].compactMap(\.self) {
        guard let title = other["title"]?.firstText?.prefix(bytes: Candidate.textLimit) else {
          continue
        }
        found?.name.titles.append(ComparableTitle(title, subtitle: other["subtitle"]?.firstText))
      }
      found?.addOtherSpellings(document.texts("author_alternative_name"))
      return found
    }
  }

  /// From `/api/books.json?jscmd=data`, by the ISBN that was asked for. Unknown ones are left out.
  static func editions(in reply: [UInt8]) throws(FetchFailure) -> [String: Candidate] {
    let prefix = "ISBN:"
    guard let members = try Node(reply: reply).members,
      members.allSatisfy({ $0.key.hasPrefix(prefix) })
    else { throw .unexpectedReply }
    var editions: [String: Candidate] = [:]
    for member in members {
      let isbn = String(member.key.dropFirst(prefix.count))
      editions[isbn] = edition(member.value, isbn: isbn)
    }
    return editions
  }

  /// From `/search.json`, best first.
  static func works(in reply: [UInt8]) throws(FetchFailure) -> [Work] {
    guard let documents = try Node(reply: reply)["docs"]?.items else { throw .unexpectedReply }
    return documents.map(Work.init)
  }

  /// The text, if it is the key of a work or an edition, such as `/works/OL27448W`.
  private static func key(_ text: String) -> String? {
    let id = text.utf8.dropFirst("/works/OL".utf8.count)
    let isKey =
      (text.hasPrefix("/works/OL") || text.hasPrefix("/books/OL")) && (2...16).contains(id.count)
      && id.allSatisfy(\.isASCIIAlphanumeric)
    return isKey ? text : nil
  }

  private static func edition(_ data: Node, isbn: String) -> Candidate? {
    func names(_ key: String) -> [String] {
      data[key]?.oneOrMore.compactMap { ($0["name"] ?? $0).firstText } ?? []
    }
    let identifiers = data["identifiers"]
    let ownKey =
      (data["key"]?.text ?? identifiers?["openlibrary"]?.firstText.map { "/books/" + $0 })
      .flatMap(key)
    var edition = Candidate(
      [
        .title: data["title"]?.firstText, .subtitle: data["subtitle"]?.firstText,
        .year: data["publish_date"]?.firstText, .publisher: names("publishers").first,
        .pageCount: data["number_of_pages"]?.firstText,
      ], authors: names("authors"), source: source(at: ownKey ?? "/isbn/" + isbn.percentEncoded))
    let isbns = ["isbn_10", "isbn_13"].flatMap { identifiers?[$0]?.oneOrMore ?? [] }
      .compactMap { $0.text.flatMap(ISBN.parse) }
    edition?.hasAskedIdentifier =
      isbns.isEmpty || isbns.contains { $0.isbnKey == isbn.isbnKey }
    edition?.descriptionKey = ownKey
    edition?.byline = data["by_statement"]?.firstText?.prefix(bytes: Candidate.textLimit) ?? ""
    // Only the id is taken from an address such as `https://covers.openlibrary.org/b/id/7-L.jpg`.
    let parts = data["cover"]?.members?.first?.value.text?.split(separator: "/").suffix(2)
    if parts?.first == "id", let file = parts?.last {
      edition?.coverID = coverID(String(file.prefix(while: \.isNumber)))
    }
    return edition
  }

  /// A cover that has been deleted has the id -1.
  private static func coverID(_ text: String?) -> Int? {
    text.flatMap { Int($0) }.flatMap { $0 > 0 ? $0 : nil }
  }

  /// Pages link to Open Library itself, since visitors may not reach the owner's copy of it.
  private static func source(at key: String) -> Enrichment.Source {
    Enrichment.Source(name: name, url: "https://openlibrary.org" + key)
  }

  /// Descriptions are Markdown or HTML. Below a rule, librarians list the volumes that hold a work.
  private static func plainText(_ description: String) -> String? {
    let text = description.prefix(bytes: 100 * Candidate.textLimit).replacing("\r\n", with: "\n")
    let lines = text.split(separator: "\n", omittingEmptySubsequences: false)
    let prose = lines.prefix { !$0.hasPrefix("-----") }
    let links = lines[prose.endIndex...].filter { $0.trimmed.hasPrefix("[") && $0.contains("]: ") }
    let markdown = (prose + [""] + links).joined(separator: "\n")
    guard !RichText.hasMarkup(markdown), let html = try? CommonMark.html(ArraySlice(markdown.utf8))
    else { return prose.joined(separator: "\n").asPlainDescription }
    return String(utf8: html).asPlainDescription?.trimmingSuffix("(source)").trimmed.nonEmpty
  }
}
