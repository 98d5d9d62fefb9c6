import Bytes
import Catalog
import Diagnostics
import Formats

/// Makes records from consecutive rows or objects of a catalog, on one thread.
struct RecordMaker {
  /// Its file and origin change where each record is a file of its own.
  var rules: CatalogRules
  var records: [BookRecord] = []
  var issues = ImportIssues()
  /// Whether a path among the current record's `files` was refused.
  var hasLostFile = false
  /// The fields of the current record that have a value.
  private var filled: [BookField] = []
  private var plans: [[String]: ColumnPlan] = [:]
  private var latest: ColumnPlan?
  private var latestOpenKeys: [String] = []

  init(_ rules: CatalogRules) {
    var own = rules
    // Every record keeps these, and threads must not contend for their reference counts.
    own.file = String(utf8: Array(rules.file.utf8))
    own.origin = rules.origin.unshared
    self.rules = own
  }

  mutating func add(_ node: Node) {
    guard case .object(let members) = node.content else {
      if case .null = node.content { return }
      issues.untitledNames = issues.untitledNames ?? []
      return warn(
        "shape", "\(node.summary) stands where a book should, and is left out", at: node.position,
        remedy: "write each book as an object with a \"title\"")
    }
    guard !members.isEmpty else { return }
    add(at: node.position, plan: plan(of: members)) { members[$0].value }
  }

  /// - Parameters:
  ///   - strays: The row's values that are in no column.
  ///   - inherited: What hides the book whatever its fields say, such as its row being hidden.
  ///   - value: Gives the value for each index of the plan's names.
  mutating func add(
    at position: Node.Position, plan: ColumnPlan, strays: [Node] = [],
    inheriting inherited: Visibility = Visibility(), value: (Int) -> Node?
  ) {
    var mapping: ColumnMapping { plan.mapping }
    let isOmitted = mapping.omissionIndex.flatMap(value)?.text.map(rules.dialect.omits) == true
    var record = BookRecord(title: "", location: position.location(in: rules.file))
    addMarks(to: &record, plan: plan, value: value)
    // A private row must go on hiding its files.
    if isOmitted, !record.isPrivate,
      mapping.column(for: .audience).flatMap({ value($0.index) }) == nil
    {
      issues.omittedCount += 1
      return
    }
    fill(&record, plan: plan, value: value)
    // Some programs number the entries of CSL JSON afresh in each export.
    if let key = plan.keyIndex.flatMap(value)?.text?.trimmed.nonEmpty, !key.hasPrefix("ITEM-") {
      record.sourceKeys = [key]
    }
    let isMarked = record.isPrivate
    if !isMarked, latestOpenKeys != mapping.names {
      latestOpenKeys = mapping.names
      issues.keysOfOpenBooks.formUnion(mapping.names)
    }
    record.visibility.inherit(inherited)
    if isOmitted { record.hide("its export marks it as deleted", in: plan.places.first) }
    if record.isPrivate {
      claimFiles(namedIn: mapping.names.indices.compactMap(value) + strays, for: &record)
    }
    if let mark = mapping.spoilerIndex.flatMap(value), !mark.isBlank, mark.flag != false {
      record.closeNotesAsSpoiler()
    }
    if record.title.isEmpty, mapping.namesBooks { record.title = record.identifierAsTitle ?? "" }
    guard !record.title.isEmpty else {
      if isMarked || !record.allFiles.isEmpty {
        refuseIfPrivate(record, "has no title", remedy: "give it one")
      }
      issues.forgetDate(ofRecord: records.count)
      issues.untitledNames = issues.untitledNames ?? mapping.names
      return warn(
        "title", "this book has no title, and is left out", at: position, remedy: "give it one")
    }
    if rules.dialect.isExport { rules.dialect.finish(&record) }
    records.append(record)
  }

  /// Sets the fields that have a value, and leaves the others as they are.
  mutating func fill(_ record: inout BookRecord, plan: ColumnPlan, value: (Int) -> Node?) {
    filled.removeAll(keepingCapacity: true)
    hasLostFile = false
    if plan.hasLastingSteps, record.lastingExtra == nil { record.lastingExtra = record.extra }
    var faults: [(field: BookField, column: Column, fault: ValueError)] = []
    for step in plan.steps {
      guard let node = value(step.column.index) else { continue }
      let field = step.field.flatMap { $0.isList || !isFilled($0) ? $0 : nil }
      let isExtra = step.isFacet || step.field == nil || (field == nil && step.keepsSurplus)
      if isExtra { record.extra.merge(node.withoutComments, named: step.column.name) }
      if isExtra || step.isLasting { record.lastingExtra?.merge(node, named: step.column.name) }
      guard let field else { continue }
      do {
        let whole = step.column.isInferred ? step.column.completed(node, value: value) : node
        if try set(field, of: &record, to: whole, column: step.column) { filled.append(field) }
      } catch {
        faults.append((field, step.column, error))
      }
    }
    if isFilled(.audience) { record.markAudiences(in: plan.audiencePlace) }
    // A bad value costs nothing when another column gave a good one, and "Published: no" is a mark.
    for (field, column, fault) in faults where field.isList || !isFilled(field) {
      if fault.value.flag != nil, plan.marks.contains(where: { $0.index == column.index }) {
        continue
      }
      if field == .pdfURL || field == .files { hasLostFile = true }
      warn(about: column.name, fault, severity: severity(ofFaultIn: column, for: field))
      if field == .audience { record.hide("its audience cannot be read", in: plan.audiencePlace) }
    }
  }

  func isFilled(_ field: BookField) -> Bool { filled.contains(field) }

  mutating func plan(of members: [Node.Member]) -> ColumnPlan {
    if let latest, latest.mapping.names.elementsEqual(members, by: { $0 == $1.key }) {
      return latest
    }
    let names = members.map(\.key)
    let plan =
      plans[names] ?? ColumnPlan(rules.mapping(of: names), rules: rules) { members[$0].keyPosition }
    if plans.updateValue(plan, forKey: names) == nil {
      issues.inspect(plan, rules: rules) { members[$0].keyPosition }
    }
    latest = plan
    return plan
  }

  mutating func warn(
    about column: String, _ fault: ValueError, severity: Diagnostic.Severity = .warning
  ) {
    warn(
      column + fault.problem,
      "\(column.quoted) is ignored, because \(fault.value.summary) \(fault.problem)",
      at: fault.value.position, remedy: fault.remedy, severity: severity)
  }

  mutating func warn(
    _ kind: String, _ problem: @autoclosure () -> String, at position: Node.Position,
    remedy: String,
    severity: Diagnostic.Severity = .warning
  ) {
    let location = position.location(in: rules.file)
    func diagnostic() -> Diagnostic {
      var diagnostic = Diagnostic.warning(problem(), at: location, remedy: remedy)
      diagnostic.severity = severity
      return diagnostic
    }
    issues.warnings.add(kind, diagnostic())
  }
}
