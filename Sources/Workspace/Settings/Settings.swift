import Catalog
import Diagnostics
import Formats
import Importers
import Platform
import Query

/// What `hbsite.yaml` says, with the defaults for the rest.
package struct Settings: Sendable {
  /// The field that a column holds, and where the settings say so.
  typealias ColumnChoice = (field: String, location: SourceLocation)
  typealias Audience = (name: String, query: Query, location: SourceLocation)

  package var title: String?
  package var description = ""
  package var language = "en"
  package var baseURL: BaseURL?
  package var host: (choice: SiteHost, location: SourceLocation)?
  package var catalogs: [CatalogAddress] = []
  package var sourceOptions: [CatalogAddress: SourceOptions] = [:]
  package var favourites: Path?
  package var output: Path?
  package var pageSize = 100
  package var mirrors = false
  package var allowsRawHTML = false
  package var indexesFullText = true
  package var hasReader = true
  package var pdfJS: Path?
  package var katex: Path?
  package var qrCodeJS: Path?
  /// Nil until the owner has chosen.
  var readingLog: Bool?
  /// For a tag, the tag that it is merged into.
  package var tagAliases: [String: String] = [:]
  var tagSeparator: String?
  package var facets: [Facet] = []
  var publish: (query: Query, location: SourceLocation)?
  var audiences: [Audience] = []
  var exclusions: [Exclusions.Pattern] = []
  package var frontPage: [SitePart.Choice]?
  package var menu: [SitePart.Choice]?
  var columns: [String: ColumnChoice] = [:]
  var dateOrder: DateOrder?
  /// As `#rrggbb`.
  package var accent: String?
  package var logo: Path?
  package var extraCSS: Path?
  /// The percentage of the published books that one build may remove; nil for the default.
  package var maxRemoved: Double?
  /// Nil until the owner has chosen.
  package var isPrivate: Bool?
  package var deploy: DeploySettings?
  /// Further endings that folders offer as books.
  package var formats: [String] = []
  package var services = ServiceSettings()
  /// The folder that holds the file, with links resolved.
  package var site = Path("/")
  /// The file as it was read, from which all the above follows.
  package var source: [UInt8] = []

  /// Whether something would be published without this file that is not with it.
  var withholds: Bool {
    publish != nil || !audiences.isEmpty || !exclusions.isEmpty
      || columns.values.contains { ["audience", "hidden", "ignore"].contains($0.field) }
  }

  package var tagRules: TagRules { TagRules(aliases: tagAliases, separator: tagSeparator) }
  package var hasReadingLog: Bool { readingLog == true }
}

/// Where a site is hosted: an http(s) URL that ends in a slash.
package struct BaseURL: Sendable {
  package let string: String

  package init?(_ text: String) {
    guard WebAddress.isHTTP(text), let url = WebAddress.link(text),
      !url.contains("?"), !url.contains("#")
    else { return nil }
    // People copy the address of the site's first page.
    let folder = url.hasSuffix("/index.html") ? String(url.dropLast("index.html".count)) : url
    string = WebAddress.withoutCredentials(folder.hasSuffix("/") ? folder : folder + "/")
  }

  /// Safe to write unescaped in an attribute.
  package var path: String {
    WebAddress.path(of: string).replacing("&", with: "%26").replacing("'", with: "%27")
  }
}

extension CatalogAddress {
  package init(_ text: String, relativeTo folder: Path) {
    self = WebAddress.isHTTP(text) ? .url(text) : .path(Path(userText: text, relativeTo: folder))
  }
}

extension Path {
  /// Like `init(_:relativeTo:)`, but `~/` is the home folder, as it would be in a shell.
  init(userText text: String, relativeTo folder: Path) {
    let home = text.hasPrefix("~/") ? Environment["HOME"] : nil
    self.init(home.map { $0 + text.dropFirst() } ?? text, relativeTo: folder)
  }
}
