import Bytes
import Catalog
import Diagnostics
import Documents
import Editing
import Formats
import Importers
import Platform
import Rendering
import Workspace

/// One book's form.
enum BookActions {
  static let all = [
    Action(reading: "book", run: show), Action("book/save", run: save),
    Action(slow: "book/preview-note", run: previewNote),
  ]

  private static func show(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let snapshot = try library.snapshot
    let index = try snapshot.index(of: call.text("id"))
    let book = snapshot.books[index]
    let extras = (snapshot.settings.facets.map(\.name) + book.record.extra.map(\.name))
      .distinct { Facet(name: $0).slug }.elements.map(FieldEdit.Target.extra)
    var values: JSONObject = ["notes": try BookNote(of: book, in: snapshot).text]
    for target in LibrarySnapshot.formFields.map(FieldEdit.Target.field) + extras {
      values[target.name] = snapshot.value(of: target, in: index)
    }
    let files = book.allFiles.map { file -> JSONObject in
      ["key": file.key, "name": file.path?.name ?? WebAddress.redacted(file.reference)]
    }
    return snapshot.summary(of: index).merging([
      "values": values, "files": files, "source": book.record.location.file,
      "hasPages": CoverActions.hasPages(book, in: snapshot),
    ]) { $1 }
  }

  /// Takes the fields that were changed as `values`, and what the page had shown of each as `base`.
  private static func save(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let snapshot = try library.snapshot
    let index = try snapshot.index(of: call.text("id"))
    let book = snapshot.books[index]
    var (assignments, refusal) = (Assignments(), Refusal())
    var note: (BookNote, text: String)?
    for member in call.arguments["values"]?.members ?? [] {
      let (new, base) = (FormValue(member.value), FormValue(call.arguments["base"]?[member.key]))
      let present: FormValue
      if member.key == "notes" {
        let own = try BookNote(of: book, in: snapshot)
        (note, present) = ((own, new.typed), .text(own.text))
      } else {
        let target = try Assignments.key(named: member.key, in: snapshot).target
        // What two people add to these, or take from them, cannot clash.
        if case .field(let field) = target, field == .tags || field == .finished {
          assignments.change(field, from: base.items, to: new.items, in: book)
          continue
        }
        present = snapshot.value(of: target, in: index)
        assignments.append(EditKey(target, .set), new)
      }
      if present != base, present != new { refusal.conflicts[member.key] = present }
    }
    try refusal.throwUnlessEmpty()
    try appendFiles(of: call, for: book, to: &assignments)

    let change = try library.change(label(of: call, for: book)) { transaction in
      if !assignments.isEmpty { try assignments.apply(to: [book], in: transaction) }
      if let (own, text) = note { try own.save(text, in: transaction) }
    }
    for batch in ["cover", "attached"] { call.state.uploads.discard(call.text(batch)) }
    let saved = try library.snapshot
    let summary = saved.summary(of: try saved.index(of: book.id.text))
    let hasOpenComment = Uncommented(note?.text ?? "").openComment != nil
    return change.merging(["book": summary, "hasOpenComment": hasOpenComment]) { $1 }
  }

  private static func appendFiles(of call: Call, for book: Book, to assignments: inout Assignments)
    throws
  {
    let uploads = call.state.uploads
    if let batch = call.text("cover").nonEmpty {
      let image = try CoverActions.image(uploadedIn: batch, for: book, uploads: uploads)
      assignments.append("image_url", image.string, field: "cover")
    } else if call.flag("removesCover") {
      assignments.append("image_url", "", field: "cover")
    }
    if let batch = call.text("attached").nonEmpty {
      for file in try uploads.items(in: batch) {
        guard BookFormat(fileName: file.name) != nil else {
          let error = Diagnostic.error(
            "\(file.name.quoted) is not a book's file", at: nil,
            remedy: "give a PDF, EPUB, audio or video file")
          throw Refusal([error], field: "files")
        }
        assignments.append("files+", file.string, field: "files")
      }
    }
    let going = call.texts("removedFiles")
    assignments.detach(book.allFiles.filter { going.contains($0.key) }, from: book)
  }

  private static func label(of call: Call, for book: Book) -> [String] {
    let values = call.arguments["values"]
    let title = values?["title"]?.text?.singleLine ?? book.record.title
    var fields = values?.members?.map(\.key) ?? []
    if !call.text("cover").isEmpty || call.flag("removesCover") { fields.append("cover") }
    if !call.text("attached").isEmpty || !call.texts("removedFiles").isEmpty {
      fields.append("files")
    }
    let key = call.hidesBooks ? "step_hid_book" : "step_edited_book"
    return [key, title, "", ""] + call.described(fields)
  }

  /// Without raw HTML, images or the site's own links, since it is shown at the editor's origin.
  private static func previewNote(_ call: Call) throws -> JSONObject {
    let note = Uncommented(call.text("text").prefix(bytes: Notes.sizeLimit))
    let text = note.text
    do { try CommonMark.checkNesting(of: text) } catch {
      throw Refusal([.error(error.problem, at: nil, remedy: error.remedy)], field: "notes")
    }
    // The note may have no folder yet, so a name with an ending is taken for a file's.
    let extensions = CommonMark.Extensions(
      isFile: { $0.contains(/\.\w+$/) }, resolve: { .text($0.label ?? $0.target) })
    let html = CommonMark.html(text, allowsRawHTML: false, extensions: extensions) { reference in
      WebAddress.isHTTP(reference.destination) ? (reference.isImage ? .link : .keep) : .drop
    }
    return ["html": String(utf8: html), "hasOpenComment": note.openComment != nil]
  }
}

extension Call {
  var hidesBooks: Bool { arguments["values"]?["hidden"]?.text == "yes" }

  /// The fields that a step's label names. A form shows `hidden` and `audience` as one, and a step
  /// that hides says so itself.
  func described(_ fields: [String]) -> [String] {
    fields.map { $0 == "audience" ? "hidden" : $0 }.filter { $0 != "hidden" || !hidesBooks }
      .distinct(by: \.self).elements
  }
}

extension Assignments {
  /// Takes files from a book. They stay on the disk.
  mutating func detach(_ files: [Resource], from book: Book) {
    if let pdf = book.record.pdf, files.contains(pdf) { append("pdf_url", "", field: "files") }
    let others = book.record.files.filter(files.contains)
    guard !others.isEmpty else { return }
    // An edit cannot name a file outside the site, but it can clear the field.
    guard others != book.record.files else { return append("files", "") }
    for file in others { append("files-", file.reference, field: "files") }
  }
}

extension Resource {
  /// As `hbsite set` takes it.
  var reference: String {
    switch self {
    case .local(let path): path.string
    case .remote(let file): file.url
    }
  }

  /// What a page knows it by.
  fileprivate var key: String { Digest(of: reference).hex }
}
