import Bytes
import Catalog
import Documents
import Images
import Mustache
import Text
import Workspace

extension TemplateContext {
  func value(named name: Name, inBook index: Int) -> Value? {
    if let field = TemplateField(name), let value = value(of: field, inBook: index) { return value }
    guard let field = Schema.bookField(name) else { return nil }
    return Value(reader.book(index)[field])
  }

  func link(toBook index: Int) -> String {
    let book = reader.book(index)
    if lastLink.book != index { lastLink = (index, Route.link(toBook: book.id)) }
    return lastLink.link
  }

  private func value(of field: TemplateField, inBook index: Int) -> Value? {
    var book: Book { reader.book(index) }
    func once(_ make: () -> Value) -> Value { remembering(field, ofBook: index, make) }
    return switch field {
    case .id: .text(book.id.text)
    case .title: .text(book.record.title)
    case .url: .link(link(toBook: index))
    case .absoluteURL: Value(absoluteURL(of: link(toBook: index)))
    case .canonicalURL: Value(canonicalURL(ofPage: link(toBook: index)))
    case .readURL:
      reader.readable(ofBook: index)?.hasPage == true ? Value(Route.reader(book.id)) : .absent
    case .viewerURL:
      reader.hasViewer(book: index)
        ? Value(reader.readable(ofBook: index)?.viewerRoute(of: book.id)) : .absent
    case .hasChapters: .flag(reader.readable(ofBook: index)?.publication != nil)
    case .hasAudio: .flag(reader.files(ofBook: index).contains(where: \.isPlayableAudio))
    case .narrator: Value(reader.files(ofBook: index).narrators.joined(separator: ", ").nonEmpty)
    case .audience: Value(book.visibility.audiences.joined(separator: ", ").nonEmpty)
    case .duration: Value(reader.files(ofBook: index).duration)
    case .storedPDF:
      reader.files(ofBook: index).firstStoredPDF.map { .file($0, ofBook: index) } ?? .absent
    case .urn: .text(String(joining: "urn:hbsite:book:", book.id.text.percentEncoded))
    case .card: fragments.value(.card, ofBook: index)
    case .entry: fragments.value(.opdsEntry, ofBook: index)
    case .notes: .markup(reader.notes(ofBook: index))
    case .quotations: .list(book.record.quotations.map(value))
    case .summary: .text(reader.summary(ofBook: index))
    case .descriptionHTML: once { .markup(book.descriptionHTML) }
    case .jsonLD: once { .markup(schemaOrgData(ofBook: index)) }
    case .byline: once { .text(byline(of: index)) }
    case .authors: once { .list(reader.groups(.author, ofBook: index).map { .group(.author, $0) }) }
    case .tags: once { .list(reader.groups(.tag, ofBook: index).map { .group(.tag, $0) }) }
    case .series: reader.groups(.series, ofBook: index).first.map { .group(.series, $0) } ?? .absent
    case .statusGroup:
      reader.groups(.status, ofBook: index).first.map { .group(.status, $0) } ?? .absent
    case .facets: once { facets(ofBook: index) }
    case .previousVolume: reader.neighbours(ofBook: index).previous.map(Value.book) ?? .absent
    case .nextVolume: reader.neighbours(ofBook: index).next.map(Value.book) ?? .absent
    case .hasNeighbours: .flag(!reader.neighbours(ofBook: index).isEmpty)
    case .doiURL: Value(book.record.doi.map(DOI.url))
    case .credit: credit(ofBook: index)
    case .archivedCopies: archivedCopies(ofBook: index)
    case .citation: .text(citation(ofBook: index))
    case .bibtex: .text(bibTeX(ofBook: index))
    case .related: once { .books(reader.related(toBook: index)) }
    case .cover: largeCover(of: index).map { value(of: $0) } ?? .absent
    case .thumbnail: reader.cover(ofBook: index).map { value(of: $0.small) } ?? .absent
    case .files: .list(reader.files(ofBook: index).indices.map { .file($0, ofBook: index) })
    case .mainFile: reader.files(ofBook: index).isEmpty ? .absent : .file(0, ofBook: index)
    case .stored: .flag(reader.files(ofBook: index).isAnyStored)
    case .languageName: Value(book.record.language.map(languageName))
    case .stars: Value(book.record.rating.map(Self.stars))
    case .ratingLabel: Value(book.record.rating.map(labels.number))
    case .seriesIndexLabel: Value(book.record.seriesIndex.map(labels.number))
    case .pageCountLabel: Value(book.record.pageCount.map { labels.number(Double($0)) })
    case .entryTypeLabel: Value(book.record.entryType.map(labels.entryType))
    case .publishedIn: Value(book.publishedIn)
    case .statusLabel: Value(book.record.status.map(labels.status))
    case .addedLabel: Value(book.record.added.map(labels.date))
    case .startedLabel: Value(book.record.started.map(labels.date))
    case .readings:
      book.record.finished.isEmpty ? .absent : .list(book.record.finished.map(reading))
    case .updated: .text(reader.time(of: book.record.added))
    case .favourite: .flag(book.isFavourite)
    case .homeURL: Value(book[.url])
    case .hue: .integer(book.hue)
    case .pattern: .integer(book.hue % 6)
    case .longTitle: .flag(book.hasLongTitle)
    case .longestWord: .integer(book.longestWordOfTitle)
    case .extra: book.record.extra.isEmpty ? .absent : Value(.object(book.record.extra))
    default: nil
    }
  }

  private func byline(of index: Int) -> String {
    let authors = reader.names(.author, ofBook: index)
    if authors.count == 1 { return authors[0] }
    if authors.count == 2 { return String(joining: authors[0], ", ", authors[1]) }
    let byline = authors.prefix(3).joined(separator: ", ")
    return authors.count > 3 ? byline + ", …" : byline
  }

  private func reading(finishedOn date: CalendarDate) -> Value {
    .fields([
      .date: .text(date.description), .label: .text(labels.date(date)),
      .url: Value(Route.List.reading(in: Int(date.year)).first),
    ])
  }

  private func value(of quotation: Quotation) -> Value {
    .fields([
      .quotation: Value(quotation.text), .remark: Value(quotation.note),
      .place: Value(labels.place(of: quotation)),
    ])
  }

  private func languageName(_ language: String) -> String {
    if let name = languageNames[language] { return name }
    let name = Languages.name(of: language, in: reader.settings.language) ?? language
    languageNames[language] = name
    return name
  }

  private func largeCover(of index: Int) -> CoverImage? {
    guard let image = reader.cover(ofBook: index)?.large else { return nil }
    return head.template != .opdsEntry || image.suitsEReaders ? image : nil
  }

  private func value(of image: CoverImage) -> Value {
    .fields([
      .url: Value(Route.cover(image)),
      .absoluteURL: Value(absoluteURL(of: Route.cover(image).link)),
      .mediaType: .text(image.mediaType), .width: .integer(image.width),
      .height: .integer(image.height),
    ])
  }

  private static func stars(_ rating: Double) -> String {
    // A half is rounded down, so that 4.5 does not look like full marks.
    let filled = Int((min(max(rating, 0), 5) - 0.5).rounded(.up))
    return String(repeating: "★", count: filled) + String(repeating: "☆", count: 5 - filled)
  }
}

extension Book {
  fileprivate var descriptionHTML: [UInt8] {
    if let formatted = record.formattedDescription { return Array(formatted.utf8) }
    guard let description = record.description else { return [] }
    var html: [UInt8] = []
    // A blank line parts paragraphs; where there is none, every line is one.
    let text = description.replacing("\r\n", with: "\n")
    for paragraph in text.split(separator: text.contains("\n\n") ? "\n\n" : "\n") {
      html.append("<p>")
      html.append(escapingMarkup: paragraph.trimmed)
      html.append("</p>\n")
    }
    return html
  }
}
