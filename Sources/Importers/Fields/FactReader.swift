import Catalog
import Diagnostics
import Formats
import Platform

/// Reads facts that belong to no catalog, such as a web service's, by the rules for a catalog's.
package struct FactReader {
  private var maker: RecordMaker

  /// - Parameter file: What warnings call the facts' source.
  package init(file: String) {
    maker = RecordMaker(CatalogRules(file: file, origin: .local(folder: Path("/"), roots: [])))
  }

  /// The members that name one of `fields`, less any bad value. The title may be empty.
  package mutating func record(of fields: [BookField], in object: Node) -> BookRecord {
    let members = (object.members ?? []).filter { member in
      fields.contains { $0.name == member.key }
    }
    var record = BookRecord(title: "", location: object.position.location(in: maker.rules.file))
    maker.fill(&record, plan: maker.plan(of: members)) { members[$0].value }
    return record
  }

  package func reportBadValues(to log: DiagnosticLog) {
    maker.issues.warnings.report(to: log)
  }
}
