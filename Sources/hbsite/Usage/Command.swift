/// A command of the command line.
enum Command: String, CaseIterable {
  case build
  case initialize = "init"
  case edit, list, set, add, enrich, ocr, favourite, serve, check, passphrase, deploy
  case completions, manual

  static let version = "2.0.0"
  static let about = "a static site generator for book libraries"
  static let exitStatuses = "0 done (warnings allowed), 1 failed, 2 wrong usage"

  init?(name: String) {
    self.init(rawValue: name == "favorite" ? "favourite" : name)
  }

  var summary: String {
    switch self {
    case .build: "Build the site from its catalogs"
    case .list: "List the books that match a query, lack a field, look alike or are withheld"
    case .set: "Correct books of any source, in Content/edits.yaml"
    case .initialize: "Make a site folder that builds at once"
    case .add: "Add books to the catalog, reading their facts from their files"
    case .favourite: "Add, remove, list or import favourites (also: favorite)"
    case .enrich: "Fill in covers, facts and archived copies from the web"
    case .edit: "Edit the library in the browser"
    case .ocr: "Read the text of scanned books, so that they can be searched"
    case .passphrase: "Make the site private, and choose who can open it"
    case .deploy: "Build the site, and send it to its host"
    case .serve: "Preview the site, rebuilding it on every change"
    case .check: "Validate the site and find likely mistakes, writing nothing"
    case .completions: "Print a completion script for a shell"
    case .manual: "Print the manual page"
    }
  }

  /// What follows the command, in each of its forms.
  var forms: [String] {
    switch self {
    case .initialize: ["[DIR]"]
    case .list: ["[QUERY]"]
    case .set: ["BOOK... FIELD=VALUE...", "--where QUERY FIELD=VALUE..."]
    case .add: ["FILE|FOLDER|URL|ISBN|doi:DOI...", "--title T"]
    case .favourite: ["add|remove BOOK...", "list", "import FILE"]
    case .enrich, .ocr: ["[BOOK...]"]
    case .passphrase: ["add|remove NAME", "list"]
    case .completions: ["bash|zsh|fish"]
    case .build, .edit, .serve, .check, .deploy, .manual: [""]
    }
  }

  var synopses: [String] {
    forms.map { form in
      ["hbsite", rawValue, form, options.count > 1 ? "[options]" : ""].filter { !$0.isEmpty }
        .joined(separator: " ")
    }
  }

  /// For its first operand.
  var completion: Option.Completion {
    switch self {
    case .initialize: .folder
    case .add: .file
    case .favourite: .words(["add", "remove", "list", "import"])
    case .passphrase: .words(["add", "remove", "list"])
    case .completions: .words(Shell.allCases.map(\.rawValue))
    case .build, .edit, .serve, .check, .deploy, .enrich, .ocr, .manual, .list, .set: .nothing
    }
  }

  var options: [Option] {
    let ofBuild: [Option] = [
      .site, .catalog, .output, .baseURL, .offline, .refresh, .mirror, .audience, .strict, .jobs,
      .timings, .quiet,
    ]
    let own: [Option] =
      switch self {
      case .build: ofBuild + [.prune, .allowRemovals]
      case .initialize: [.catalog, .templates, .ci, .quiet]
      case .list:
        [.missing, .duplicates, .withheld, .audience, .json, .site, .catalog, .offline, .quiet]
      case .set: [.where, .dryRun, .site, .catalog, .offline, .quiet]
      case .add: [.title, .author, .tag, .audience, .site, .offline, .quiet]
      case .favourite: [.site, .catalog, .offline, .quiet]
      case .enrich: [.only, .dryRun, .refresh, .audience, .site, .catalog, .quiet]
      case .serve: [.port, .host] + ofBuild + [.allowRemovals]
      case .check: [.links, .explain, .json] + ofBuild
      case .edit: [.port, .host, .noOpen, .site, .offline, .jobs, .quiet]
      case .ocr: [.language, .site, .catalog, .offline, .jobs, .quiet]
      case .passphrase: [.audience, .json, .site, .quiet]
      case .deploy: [.dryRun] + ofBuild.filter { $0 != .audience } + [.prune, .allowRemovals]
      case .completions, .manual: []
      }
    return own + [.help]
  }
}
