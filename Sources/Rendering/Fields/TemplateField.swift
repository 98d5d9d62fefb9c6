import Bytes
import Mustache
import Workspace

/// Every name that a template can use, but for the plain `BookField`s and the constants `site`,
/// `strings` and `assets`.
///
/// Templates spell them in snake case: `homeURL` is `home_url`.
enum TemplateField: Int, CaseIterable {
  // Pages
  case root, page, book, books, group, groups, favourites, untagged, shelves, pagination, letters
  case sections, content, feed, entries, locations
  // The page itself
  case kind, title, description, path, canonicalURL, inShelves, inBooks, inTags, inAuthors
  case inSeries, inFavourites, inRecent
  // A book
  case id, added, favourite, url, absoluteURL, homeURL, byline, authors, tags, series
  case descriptionHTML, notes, summary, languageName, stars, cover, thumbnail, hue, pattern
  case longTitle, longestWord, files, mainFile, stored, related, card, jsonLD, extra, urn
  case updated, entry, audience
  // Images and files
  case mediaType, width, height, format, isPDF, isAudio, isVideo, size, bytes, downloadName, host
  // Recordings and scans
  case narrator, duration, trackTitle, seconds, marks, start, ocrURL
  // Groups and lists
  case name, count, countLabel, wikipediaURL, hasMore, number, label, isNeeded, previousURL
  case nextURL, links, isCurrent, followsGap, letter, anchor, isNavigation
  // Values in the site's language
  case ratingLabel, seriesIndexLabel, pageCountLabel, statusLabel, addedLabel, startedLabel, numeral
  case entryTypeLabel, publishedIn
  // The reading log
  case inReading, inStats, readings, date, years, months, totals, charts, rankings, bars, offset
  case share, remainder
  // A book as it is read
  case readURL, publication, chapter, startURL, dataURL, direction, language, isFixed, contents
  case depth, spread, writingMode, styles, viewerURL, hasChapters, hasAudio, storedPDF, pdfjsURL
  // Series, citations and the owner's own ways in
  case statusGroup, facets, previousVolume, nextVolume, hasNeighbours, doiURL, citation, bibtex
  case inLists, inStatus, menu, introduction, parents, children, facet, volumes, gap, newURL
  case credit, archivedCopies
  case parts, items, comment, rows, isFirst, isContinue, isFavourites, isWrapped, statuses
  case searchURL, qrcodeURL
  // Quotations
  case quotations, quotation, remark, place

  /// Relies on `Schema.names` being in the order of these cases.
  var name: Name { Name(index: rawValue) }

  init?(_ name: Name) {
    self.init(rawValue: name.index)
  }

  static let spellings: [String] = allCases.map { field in
    var spelling = ""
    var previous: Character = "A"
    for letter in String(describing: field) {
      if letter.isUppercase, previous.isLowercase { spelling.append("_") }
      spelling += letter.lowercased()
      previous = letter
    }
    return spelling
  }

  /// The members of `page` that say under which menu item it belongs.
  static let menuSections = allCases.filter(\.isMenuSection)

  var isMenuSection: Bool { Self.areMenuSections[rawValue] }

  private static let areMenuSections = spellings.map { $0.hasPrefix("in_") }

  static let ofPages: [TemplateField] = [
    .introduction, .parents, .children, .hasMore, .facet, .volumes, .newURL, .parts, .rows,
    .isFirst, .statuses, .facets, .searchURL,
    .root, .page, .book, .books, .countLabel, .group, .groups, .favourites, .untagged, .shelves,
    .pagination, .letters, .sections, .content, .feed, .entries, .locations, .publication, .chapter,
    .pdfjsURL, .ocrURL, .qrcodeURL, .canonicalURL,
    .years, .months, .totals, .charts, .rankings,
  ]

  static let ofBook: [TemplateField] = [
    .statusGroup, .facets, .previousVolume, .nextVolume, .hasNeighbours, .doiURL, .citation,
    .bibtex,
    .id, .title,
    .favourite, .url, .absoluteURL, .canonicalURL,
    .homeURL, .byline, .authors, .tags, .series, .descriptionHTML, .notes, .summary, .languageName,
    .stars, .cover, .thumbnail, .hue, .pattern, .longTitle, .longestWord, .files, .mainFile,
    .stored, .related, .card, .jsonLD, .extra, .urn, .updated, .entry, .readURL,
    .viewerURL, .hasChapters, .hasAudio, .storedPDF, .narrator, .duration, .audience,
    .ratingLabel, .seriesIndexLabel, .pageCountLabel, .statusLabel, .addedLabel, .startedLabel,
    .entryTypeLabel, .publishedIn,
    .readings, .quotations, .credit, .archivedCopies,
  ]

  /// The fields inside this one, or inside each of its items.
  var members: [TemplateField]? {
    switch self {
    case .page:
      [.kind, .title, .description, .path, .canonicalURL, .menu] + Self.menuSections
    case .book, .books, .related, .previousVolume, .nextVolume: Self.ofBook
    case .group, .groups, .authors, .tags, .series, .statusGroup, .statuses, .parents, .children:
      [.name, .label, .depth, .url, .count, .countLabel, .numeral, .wikipediaURL, .searchURL]
    case .facet, .facets: [.name, .url, .groups]
    case .menu: [.title, .url, .isCurrent]
    case .volumes: [.book, .gap]
    case .parts: [.content, .number, .items]
    case .items: [.number, .book, .comment]
    case .cover, .thumbnail: [.url, .absoluteURL, .mediaType, .width, .height]
    case .files, .mainFile, .storedPDF:
      [
        .url, .format, .mediaType, .isPDF, .isAudio, .isVideo, .stored, .size, .bytes,
        .downloadName, .host, .trackTitle, .seconds, .marks,
      ]
    case .marks: [.title, .start, .label, .url]
    case .favourites, .untagged, .shelves, .rows:
      [
        .name, .url, .count, .countLabel, .books, .hasMore, .description, .isFavourites,
        .isContinue, .isWrapped,
      ]
    case .pagination: [.number, .count, .label, .isNeeded, .previousURL, .nextURL, .links]
    case .links: [.number, .url, .isCurrent, .followsGap]
    case .letters: [.letter, .url, .isCurrent]
    case .sections: [.letter, .anchor, .books, .groups]
    case .feed: [.title, .urn, .url, .updated, .previousURL, .nextURL]
    case .entries: [.title, .urn, .url, .countLabel, .isNavigation]
    case .locations: [.url, .added]
    case .publication:
      [.url, .startURL, .dataURL, .format, .direction, .language, .isFixed, .count, .contents]
    case .contents: [.title, .url, .depth]
    case .chapter:
      [
        .number, .title, .previousURL, .nextURL, .isFixed, .width, .height, .spread, .writingMode,
        .styles, .content, .notes,
      ]
    case .styles: [.url]
    case .quotations: [.quotation, .remark, .place]
    case .credit: [.name, .url]
    case .archivedCopies: [.url, .format]
    case .readings: [.date, .label, .url]
    case .years: [.name, .url, .isCurrent, .countLabel, .books]
    case .months: [.name, .anchor, .books]
    case .totals: [.name, .numeral]
    case .charts, .rankings: [.title, .anchor, .width, .bars]
    case .bars: [.name, .label, .url, .count, .numeral, .offset, .share, .remainder]
    default: nil
    }
  }
}
