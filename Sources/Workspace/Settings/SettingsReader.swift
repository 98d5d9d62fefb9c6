import Bytes
import Diagnostics
import Formats
import Importers
import Platform

/// Reads `hbsite.yaml`. A wrong value is an error, and so is an unknown key that may have been meant to withhold.
struct SettingsReader {
  enum Key: String, CaseIterable {
    case title, description, language, catalogs, favourites, favorites, output, mirror, columns
    case accent, logo, reader, host, services
    case facets, publish, menu, exclude, audiences
    case frontPage = "front_page"
    case tagSeparator = "tag_separator"
    case baseURL = "base_url"
    case pageSize = "page_size"
    case rawHTML = "raw_html"
    case readingLog = "reading_log"
    case fullText = "full_text"
    case tagAliases = "tag_aliases"
    case dateOrder = "date_order"
    case extraCSS = "extra_css"
    case maxRemoved = "max_removed"
    case pdfJS = "pdf_js"
    case qrCodeJS = "qrcode_js"
    case katex, `private`, deploy, formats
  }

  let file: Path
  let log: DiagnosticLog

  func read() -> Settings {
    var settings = Settings()
    settings.site = file.parent.resolved
    log.catching { () throws(Diagnostic) in
      guard file.linkStatus != nil else { return }
      settings.source = try file.readText(limit: 16 << 20)
      let root = try YAMLParser.parse(settings.source, file: file.description)
      if case .null = root.content { return }
      let members = try members(of: root, example: "title: My library")
      // A query's meaning depends on other settings.
      let queries = ["publish", "audiences"]
      for member in members.filter({ !queries.contains($0.key) })
        + members.filter({ queries.contains($0.key) })
      {
        log.catching { () throws(Diagnostic) in try apply(member, to: &settings) }
      }
    }
    return settings
  }

  private func apply(_ member: Node.Member, to settings: inout Settings) throws(Diagnostic) {
    guard let key = Key(rawValue: member.key) else {
      return log.report(diagnostic(aboutUnknown: member))
    }
    let node = member.value
    // An unquoted `#` starts a comment, which leaves a colour empty, or a query that was to hide books.
    if case .null = node.content, ![.accent, .publish, .exclude].contains(key) { return }
    func value<Value>(_ expected: String, _ convert: (String) -> Value?) throws(Diagnostic) -> Value
    {
      guard let value = node.text.flatMap({ convert($0.singleLine) }) else {
        throw wrong(node, "\(member.key) must be \(expected)")
      }
      return value
    }
    func flag() throws(Diagnostic) -> Bool { try value("true or false") { _ in node.flag } }
    func path() throws(Diagnostic) -> Path {
      try value("a path") { Path(userText: $0, relativeTo: file.parent) }
    }
    func folder(of library: ScriptLibrary) throws(Diagnostic) -> Path {
      library.check(try path(), namedAt: node.position.location(in: file.description), log: log)
      return try path()
    }
    func siteFile() throws(Diagnostic) -> Path {
      let path = try path().resolved
      guard path.status != nil else {
        throw wrong(
          node, "\(member.key) names a file that does not exist",
          remedy: "check the path, capitals included")
      }
      guard path.isFile, path.isInside(file.parent.resolved) else {
        throw wrong(node, "\(member.key) must name a file inside the site folder")
      }
      return path
    }

    switch key {
    case .title: settings.title = try value("text") { $0 }.nonEmpty
    case .description: settings.description = try value("text") { $0 }
    case .language:
      settings.language = try value("a language code such as en or pt-BR", Settings.language(from:))
    case .baseURL where node.text == "": settings.baseURL = nil
    case .baseURL:
      settings.baseURL = try value("a URL such as https://example.org/books/", BaseURL.init)
    case .host:
      let host = try value("github, gitlab, cloudflare, netlify or fat32") {
        SiteHost(rawValue: $0.lowercased())
      }
      settings.host = (host, node.position.location(in: file.description))
    case .catalogs: try readCatalogs(in: node, into: &settings)
    case .favourites, .favorites: settings.favourites = try path()
    case .output: settings.output = try path()
    case .pageSize:
      settings.pageSize = try value("a number from 1 to 1000") {
        Int($0).flatMap { (1...1000).contains($0) ? $0 : nil }
      }
    case .private: settings.isPrivate = try flag()
    case .deploy: settings.deploy = try deploy(in: node)
    case .formats: settings.formats = try formats(in: node)
    case .mirror: settings.mirrors = try flag()
    case .rawHTML: settings.allowsRawHTML = try flag()
    case .fullText: settings.indexesFullText = try flag()
    case .readingLog: settings.readingLog = try flag()
    case .reader: settings.hasReader = try flag()
    case .pdfJS: settings.pdfJS = try folder(of: .pdfJS)
    case .katex: settings.katex = try folder(of: .katex)
    case .qrCodeJS: settings.qrCodeJS = try folder(of: .qrCodes)
    case .tagAliases: settings.tagAliases = try tagAliases(in: node)
    case .tagSeparator:
      settings.tagSeparator = try value("a sign in quotes, such as \"/\"") { $0.nonEmpty }
    case .facets: settings.facets = try facets(in: node)
    case .frontPage: settings.frontPage = try parts(in: node, among: .shelves)
    case .menu: settings.menu = try parts(in: node, among: .menu)
    case .publish:
      let query = try settings.query(from: node, named: member.key, in: file)
      settings.publish = (query, node.position.location(in: file.description))
    case .exclude: settings.exclusions = try exclusions(in: node)
    case .audiences: settings.audiences = try audiences(in: node, under: settings)
    case .services: settings.services = try services(in: node)
    case .columns: settings.columns = try columns(in: node)
    case .dateOrder: settings.dateOrder = try value("day-first or month-first", DateOrder.init)
    case .accent:
      settings.accent = try value("a colour in quotes, such as \"#7a3e9d\"", Settings.colour(from:))
    case .logo:
      settings.logo = try siteFile()
      guard settings.logo?.isImage == true else {
        throw wrong(node, "logo must be an image", remedy: "name an SVG, PNG, JPEG or WebP file")
      }
    case .maxRemoved:
      settings.maxRemoved = try value(
        "a share from 0% to 100%, such as 50%", Settings.percentage(from:))
    case .extraCSS: settings.extraCSS = try siteFile()
    }
  }

  /// Both `js: javascript` and `javascript: [js, ecmascript]`.
  private func tagAliases(in node: Node) throws(Diagnostic) -> [String: String] {
    var aliases: [String: String] = [:]
    for member in try members(of: node, example: "js: javascript") {
      for name in try texts(in: member.value) {
        if case .list = member.value.content {
          aliases[name] = member.key.singleLine
        } else {
          aliases[member.key] = name.singleLine
        }
      }
    }
    return aliases
  }

  private func columns(in node: Node) throws(Diagnostic) -> [String: Settings.ColumnChoice] {
    var columns: [String: Settings.ColumnChoice] = [:]
    let fields = CatalogReader.fieldNames
    for member in try members(of: node, example: "Book name: title") {
      let field = member.value.text ?? ""
      // In `audience: Category`, the field comes first by mistake.
      guard let meant = CatalogReader.fieldName(meantBy: field),
        meant == field || !fields.contains(member.key)
      else {
        let remedy =
          fields.contains(member.key)
          ? "put the column first, as in \"\(field): \(member.key)\""
          : Spelling.suggestion(for: field, among: fields)
            ?? "use one of \(fields.joined(separator: ", "))"
        throw wrong(member.value, "there is no field \(field.quoted)", remedy: remedy)
      }
      columns[member.key] = (meant, member.keyPosition.location(in: file.description))
    }
    return columns
  }

  func members(of node: Node, example: String) throws(Diagnostic) -> [Node.Member] {
    guard let members = node.members else {
      throw wrong(node, "expected names with values", remedy: "write lines such as \"\(example)\"")
    }
    var lines: [String: Int32] = [:]
    for member in members {
      guard let first = lines.updateValue(member.keyPosition.line, forKey: member.key) else {
        continue
      }
      throw .error(
        "\(member.key.quoted) is already set on line \(first)",
        at: member.keyPosition.location(in: file.description), remedy: "join the two, or remove one"
      )
    }
    return members
  }

  func texts(in node: Node) throws(Diagnostic) -> [String] {
    try (node.items ?? [node]).map { item throws(Diagnostic) in
      guard let text = item.text?.trimmed.nonEmpty else {
        throw wrong(item, "expected text, or a list of texts")
      }
      return text
    }
  }

  func wrong(_ node: Node, _ problem: String, remedy: String = "correct the value")
    -> Diagnostic
  {
    .error(problem, at: node.position.location(in: file.description), remedy: remedy)
  }
}
