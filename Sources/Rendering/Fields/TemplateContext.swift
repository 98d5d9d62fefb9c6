import Bytes
import Caching
import Mustache
import Theme
import Workspace

/// Answers a template's questions about books, groups and the page. Nothing is computed until a
/// template asks for it. Each thread has its own.
final class TemplateContext: RecordProvider {
  let reader: ModelReader
  let fragments: FragmentSource
  let baseURL: String?
  private let host: SiteHost?
  var head = PageHead(template: .card, route: .index) {
    didSet { recentValues.removeAll(keepingCapacity: true) }
  }
  /// ICU takes microseconds to name a language, and a library has few.
  var languageNames: [String: String] = [:]
  let labels: LabelCache
  /// A page or a card asks for its book's link several times.
  @exclusivity(unchecked) var lastLink = (book: -1, link: "")
  @exclusivity(unchecked) private var recentValues:
    [(field: TemplateField, book: Int?, value: Value)] = []

  init(reader: ModelReader, fragments: FragmentSource) {
    self.reader = reader
    self.fragments = fragments
    labels = LabelCache(reader.strings)
    baseURL = reader.settings.baseURL?.string
    host = reader.settings.host?.choice
  }

  func member(_ name: Name, of record: Record) -> Value? {
    switch Subject(record) {
    case .book(let index): value(named: name, inBook: index)
    case .file(let number, let book) where name == TemplateField.size.name:
      Value(reader.files(ofBook: book)[number].copy.map { labels.fileSize($0.file.size) })
    case .file(let number, let book) where name == TemplateField.downloadName.name:
      Value(reader.files(ofBook: book).downloadName(at: number, of: reader.book(book)))
    case .file(let number, let book):
      TemplateField(name).flatMap(reader.files(ofBook: book)[number].value)
    case .group(let kind, let index): TemplateField(name).flatMap { value(of: $0, in: kind, index) }
    case .page: TemplateField(name).flatMap(pageValue)
    case .fragment: nil
    }
  }

  func expect(_ record: Record) {
    if case .book(let index) = Subject(record) { fragments.prefetch(ofBook: index) }
  }

  func write(_ record: Record, to output: inout [UInt8], root: String) {
    guard case .fragment(let book) = Subject(record) else { return }
    fragments.write(ofBook: book, to: &output, root: root)
  }

  /// A template mostly tests a field before it prints it, so the page's last few costly values are kept.
  @inline(__always)
  func remembering(_ field: TemplateField, ofBook book: Int? = nil, _ make: () -> Value) -> Value {
    for place in recentValues.indices
    where recentValues[place].field == field && recentValues[place].book == book {
      return recentValues[place].value
    }
    let value = make()
    if recentValues.count == 8 { recentValues.removeAll(keepingCapacity: true) }
    recentValues.append((field, book, value))
    return value
  }

  func absoluteURL(of link: String) -> String? {
    baseURL.map { String(joining: $0, link) }
  }

  func canonicalURL(ofPage link: String) -> String? {
    absoluteURL(of: host?.address(ofPage: link) ?? link)
  }

  private var pageLink: String { head.book.map(link(toBook:)) ?? head.route.link }

  private func pageValue(of field: TemplateField) -> Value? {
    switch field {
    case .kind: .text(head.template.rawValue)
    case .title: .text(head.title)
    case .description: .text(head.book.map(reader.summary) ?? head.description)
    case .path: .text(pageLink)
    case .canonicalURL:
      remembering(field) {
        head.route == .notFound ? .absent : Value(canonicalURL(ofPage: pageLink))
      }
    case .menu: .list(reader.menu.map { $0.value(on: head) })
    default:
      field.isMenuSection ? .flag(field == head.template.section) : nil
    }
  }
}
