import Bytes
import Catalog
import Diagnostics
import Documents
import Formats
import Platform

extension RecordMaker {
  /// Reads what the values say of who may see the book.
  mutating func addMarks(to record: inout BookRecord, plan: ColumnPlan, value: (Int) -> Node?) {
    record.visibility.places =
      record.visibility.places.isEmpty ? plan.places : record.visibility.places + plan.places
    for (index, key, place, keyLocation) in plan.marks {
      guard let node = value(index), let reading = key.reading(of: node, rules: rules) else {
        continue
      }
      guard case .mark(let effect, let evidence, let isGuess) = reading else {
        record.visibility.places.append(.optIn)
        issues.optInKey = issues.optInKey ?? key.name
        continue
      }
      let location =
        node.position.line > 0 ? node.position.location(in: rules.file) : record.location
      record.visibility.add(
        Visibility.Mark(effect, evidence, at: key.isSlip ? keyLocation : location, in: place))
      guard isGuess else { continue }
      warn(
        "hidden",
        "this book is withheld, because \(node.summary) in \(key.name.quoted) is neither yes nor no",
        at: node.position,
        remedy: "write yes or no; if the column means something else, rename it, or add "
          + "\"\(key.name): ignore\" under \"columns\" in hbsite.yaml", severity: .notice)
    }
  }

  /// Sees to it that every book file that a private entry names, in any cell, is that entry's. One
  /// that it failed to claim would be published as a book of its own.
  mutating func claimFiles(namedIn cells: [Node], for record: inout BookRecord) {
    guard !hasLostFile else {
      return refuseIfPrivate(record, "names a file that cannot be used", remedy: "correct the path")
    }
    guard case .local(_, let roots) = rules.origin else { return }
    var paths = Set(record.allFiles.compactMap(\.path))
    var names = Set(paths.map(\.name))
    for (text, position) in cells.flatMap(\.texts) where !text.bookFileMentions.isEmpty {
      for reference in fileReferences(in: text) {
        guard let mention = reference.bookFileMentions.first else { continue }
        if let path = (try? rules.origin.resource(reference))?.path {
          if paths.contains(path) { continue }
          // Claiming any other file would publish what no build had published.
          if roots.contains(where: { path.isInside(($0 / BookFolder.sitesOwn).resolved) }) {
            record.files.append(.local(path))
            paths.insert(path)
            names.insert(path.name)
            continue
          }
        } else if reference.bookFileMentions.allSatisfy({ $0.endsWithFileName(among: names) }) {
          continue
        }
        return issues.errors.append(
          .error(
            "this book \(record.privacy) and names the file \(mention.quoted), which is not among "
              + "its files and so could be published to everyone",
            at: position.line > 0 ? position.location(in: rules.file) : record.location,
            remedy: "put the file's right path in the book's \"files\", or take the name out"))
      }
    }
  }

  mutating func refuseIfPrivate(_ record: BookRecord, _ problem: String, remedy: String) {
    guard record.isPrivate else { return }
    issues.errors.append(
      .error(
        "this book \(record.privacy) but \(problem), so its file could be published to everyone",
        at: record.location, remedy: remedy))
  }
}

extension BookRecord {
  fileprivate var privacy: String { audiences.isEmpty ? "is hidden" : "has an audience" }

  package mutating func hide(_ evidence: String, in place: Visibility.Place?) {
    visibility.add(Visibility.Mark(.hides, evidence, at: location, in: place))
  }

  /// Notes where the audiences were given.
  mutating func markAudiences(in place: Visibility.Place) {
    guard !audiences.isEmpty else { return }
    visibility.add(Visibility.Mark(.limitsAudience, "its entry says so", at: location, in: place))
  }
}

extension String {
  /// The text that leads up to each book file's ending, such as `.pdf`, outside web addresses.
  fileprivate var bookFileMentions: [String] {
    guard contains(byte: UInt8(ascii: ".")) else { return [] }
    let bytes = Array(utf8)
    return bytes.indices.dropFirst().compactMap { dot in
      guard bytes[dot] == UInt8(ascii: "."), !bytes[dot - 1].isASCIIWhitespace else { return nil }
      let ending = bytes[(dot + 1)...].prefix(8).prefix(while: \.isASCIIAlphanumeric)
      guard BookFormat(named: "." + String(utf8: ending)) != nil else { return nil }
      let mention = String(utf8: bytes[..<ending.endIndex].suffix(1024))
      let word = mention.split(whereSeparator: \.isWhitespace).last ?? ""
      let isOnTheWeb =
        WebAddress.isHTTP(mention)
        || ["http://", "https://", "ftp://", "www."].contains { word.contains($0) }
      return isOnTheWeb ? nil : mention
    }
  }

  fileprivate func endsWithFileName(among names: Set<String>) -> Bool {
    [self, percentDecoded].contains { text in
      names.contains(text)
        || text.indices.contains { index in
          "/\\ (\"':".contains(text[index]) && names.contains(String(text[index...].dropFirst()))
        }
    }
  }
}
