import Catalog

extension Query {
  /// Whether an edit of this field could change which books match.
  package func depends(on target: FieldEdit.Target) -> Bool {
    clauses.contains { $0.conditions.contains { $0.depends(on: target) } }
  }
}

extension Condition {
  fileprivate func depends(on target: FieldEdit.Target) -> Bool {
    switch (self, target) {
    case (.name(let name, _), _), (.wordsOfName(let name, _), _), (.exactName(let name, _), _):
      name.isChanged(by: target)
    case (_, .extra): false
    case (.word, .field(let field)), (.phrase, .field(let field)):
      [.title, .authors, .tags, .notes].contains(field) || field.declaration.searchWeight != nil
    case (.language, .field(let field)): field == .language
    case (.format, .field(let field)), (.path, .field(let field)):
      field == .files || field == .pdfURL
    case (.range(let range, _), .field(let field)): range.rawValue == field.name
    }
  }
}

extension NameField {
  fileprivate func isChanged(by target: FieldEdit.Target) -> Bool {
    switch (self, target) {
    case (.tag, .field(.tags)), (.author, .field(.authors)), (.series, .field(.series)),
      (.status, .field(.status)), (.publisher, .field(.publisher)):
      true
    case (.facet(let facet), .extra(let name)): facet.isNamed(name)
    default: false
    }
  }
}
