import Bytes
import Catalog
import Formats
import Importers
import Networking

/// Asks doi.org, which passes the question on to the agency that registered the DOI.
struct DOIResolver {
  static let name = "doi.org"

  let client: ServiceClient

  func work(withDOI doi: String) throws(FetchFailure) -> Candidate? {
    try client.get(
      "/" + doi.percentEncoded, accepting: "application/vnd.citationstyles.csl+json",
      absent: [204, 404, 406, 410], isElsewhere: Self.isFromPublisher
    ) { reply throws(FetchFailure) in
      // An agency that keeps no such data leads to the publisher's page, or to the paper itself.
      let isPublishers = reply.body.isStartOfWebPage || reply.body.starts(with: "%PDF".utf8)
      if reply.redirectedURL != nil, isPublishers { return nil }
      return try Self.work(in: reply.body, doi: doi, from: reply.redirectedURL)
    }
  }

  /// Many publishers turn programs away. An agency that does so has not said that it has nothing.
  private static func isFromPublisher(_ reply: ServiceClient.Reply) -> Bool {
    guard let host = reply.redirectedURL.flatMap(WebAddress.host(of:)) else { return false }
    return !["crossref.org", "crosscite.org", "datacite.org", "doi.org"].contains(
      where: host.hasSuffix)
  }

  /// Reads CSL JSON, as Crossref and DataCite write it.
  ///
  /// - Parameter url: Where the question was redirected to.
  static func work(in reply: [UInt8], doi: String, from url: String? = nil) throws(FetchFailure)
    -> Candidate?
  {
    let item = try Node(reply: reply)
    guard item["DOI"] != nil || item["title"] != nil, item["error"] == nil else {
      throw .unexpectedReply
    }
    func text(_ key: String) -> String? {
      item[key]?.firstText.map {
        InlineMarkup.text(ofLine: $0.prefix(bytes: 100 * Candidate.textLimit))
      }
    }
    // Crossref keeps a publisher's JATS markup, whose tags are close to HTML's.
    let abstract = item["abstract"]?.firstText?.prefix(bytes: 100 * Candidate.textLimit)
      .replacing("<jats:", with: "<").replacing("</jats:", with: "</")
    let year = item["issued"]?["date-parts"]?.items?.first?.firstText
    var work = Candidate(
      [
        .entryType: text("type"), .containerTitle: text("container-title"),
        .containerVolume: text("volume"), .containerIssue: text("issue"), .pageRange: text("page"),
        .title: text("title"), .subtitle: text("subtitle"), .year: year, .doi: doi,
        .publisher: text("publisher"), .language: text("language"),
        .pageCount: text("number-of-pages"),
        .description: abstract.flatMap { InlineMarkup.flattened($0).asPlainDescription },
      ], authors: (item["author"] ?? item["editor"])?.oneOrMore.compactMap(name) ?? [],
      source: Enrichment.Source(name: name, url: DOI.url(of: doi)))
    let stated = item["DOI"]?.text.flatMap(DOI.parse) ?? doi
    // Crossref redirects a DOI that is an alias to its prime DOI.
    let isPrime = url?.percentDecoded.lowercased().contains("/" + stated.lowercased()) == true
    work?.hasAskedIdentifier = stated.lowercased() == doi.lowercased() || isPrime
    return work
  }

  private static func name(of person: Node) -> String? {
    let parts = ["given", "dropping-particle", "non-dropping-particle", "family", "suffix"]
    return parts.compactMap { person[$0]?.firstText }.joined(separator: " ").nonEmpty
      ?? (person["literal"] ?? person["name"])?.firstText
  }
}
