import Bytes
import Catalog
import Diagnostics
import Enriching
import Networking
import Workspace

/// What the web services know of a book. Nothing is written: the owner takes what is wanted into
/// the book's form.
enum LookupActions {
  static let all = [Action(slow: "book/look-up", run: lookUp)]

  private static func lookUp(_ call: Call) throws -> JSONObject {
    guard call.state.options.network != .offline else {
      throw Diagnostic.error(
        "nothing is looked up with --offline", at: nil, remedy: "start the editor without it")
    }
    let snapshot = try call.withLibrary { try $0.snapshot }
    let index = try snapshot.index(of: call.text("id"))
    guard snapshot.withholding(of: index) == nil else {
      throw Diagnostic.error(
        "this book is withheld, so no service is told of it", at: nil, remedy: "publish it first")
    }
    let services = WebServices(snapshot.settings.services, progress: call.state.progress)
    guard let proposal = try services.proposal(for: snapshot.books[index].record) else {
      return ["found": false]
    }
    var values = JSONObject()
    for field in BookRecord.enrichableFields {
      let value = FormValue(proposal.facts[field], isList: field.isList)
      if !value.items.isEmpty { values[field.name] = value }
    }
    return [
      "found": true, "values": values, "source": proposal.source.name,
      "isDoubtful": proposal.isDoubtful,
      "cover": proposal.cover.map { String(utf8: Base64.encode($0)) },
    ]
  }
}
