import Bytes
import Catalog
import Documents
import Formats

/// The rules for descriptions and notes.
extension RecordMaker {
  func setDescription(of record: inout BookRecord, to text: String, from node: Node)
    throws(ValueError) -> Bool
  {
    guard let text = text.paragraphs().nonEmpty else { return false }
    if rules.dialect == .calibre {
      let mayBeMarkdown = rules.layout == .delimitedText || rules.layout == .sheet
      record.describe(withHTML: (mayBeMarkdown ? Self.html(fromMarkdown: text) : nil) ?? text)
    } else if RichText.hasSpoiler(text) {
      record.describe(withHTML: text)
    } else {
      (record.description, record.formattedDescription) = (text, nil)
    }
    if record.description == nil { try Self.refuse(ifPastLimit: text, in: node) }
    return true
  }

  func setNotes(of record: inout BookRecord, to text: String, from node: Node)
    throws(ValueError) -> Bool
  {
    guard text.utf8.count <= Notes.sizeLimit else {
      throw ValueError(node, "is longer than \(Notes.sizeLimit >> 10) KB", remedy: "shorten it")
    }
    let notes =
      rules.dialect.isExport || RichText.hasSpoiler(text)
      ? RichText(html: text.paragraphs()).map { Notes($0.html, format: .sanitizedHTML) }
      : text.paragraphs(keepingIndentation: true).nonEmpty.map {
        Notes($0, format: rules.origin.notesFormat)
      }
    if notes == nil { try Self.refuse(ifPastLimit: text, in: node) }
    if let notes, notes.format != .sanitizedHTML {
      do { try CommonMark.checkNesting(of: notes.text) } catch {
        throw ValueError(node, "is Markdown in which \(error.problem)", remedy: error.remedy)
      }
    }
    return assign(notes, to: &record.notes)
  }

  private static func refuse(ifPastLimit html: String, in node: Node) throws(ValueError) {
    guard let limit = RichText.limit(passedBy: html) else { return }
    // The value itself is not quoted, since it may begin with a spoiler.
    let place = Node(content: .text("…"), position: node.position)
    throw ValueError(place, "is HTML that \(limit)", remedy: "simplify it")
  }

  /// Calibre turns comments into Markdown for its CSV. Nil for text that shows no sign of that.
  private static func html(fromMarkdown text: String) -> String? {
    guard text.utf8.contains(where: "*_[#\\`".utf8.contains), !RichText.hasMarkup(text),
      text.utf8.count <= Notes.sizeLimit, (try? CommonMark.checkNesting(of: text)) != nil
    else { return nil }
    // Calibre wraps no lines, so each break is meant.
    let html = CommonMark.html(text.replacing("\n", with: "  \n"), allowsRawHTML: false) {
      $0.isImage ? .drop : .keep
    }
    return String(utf8: html)
  }
}

extension BookRecord {
  /// Sets the description from text that may be HTML.
  mutating func describe(withHTML text: String) {
    guard RichText.hasMarkup(text) || RichText.hasSpoiler(text) else {
      (description, formattedDescription) = (text.paragraphs().nonEmpty, nil)
      return
    }
    let rich = RichText(html: text)
    (description, formattedDescription) = (rich?.text.nonEmpty, rich?.html)
  }

  mutating func closeNotesAsSpoiler() {
    guard let open = notes, open.format == .sanitizedHTML else { return }
    notes = Notes(RichText.spoiler(around: open.text), format: .sanitizedHTML)
  }
}
