import Catalog
import Mustache
import Workspace

extension Value {
  static func fields(_ fields: KeyValuePairs<TemplateField, Value>) -> Value {
    .object(fields.map { Member($0.key.name, $0.value) })
  }

  init(_ text: String?) {
    self = text.map(Value.text) ?? .absent
  }

  init(_ number: Int?) {
    self = number.map(Value.integer) ?? .absent
  }

  init(_ route: Route?) {
    self = route.map { .link($0.link) } ?? .absent
  }

  init(_ value: FieldValue?) {
    self =
      switch value {
      case .text(let text): .text(text)
      case .list(let texts): .list(texts.map(Value.text))
      case .integer(let number): .integer(number)
      case .number(let number): .text(number.plain)
      case .flag(let flag): .flag(flag)
      case .date(let date): .text(date.description)
      case nil: .absent
      }
  }

  init(_ extra: ExtraField.Value) {
    switch extra {
    case .text(let text): self = .text(text)
    case .flag(let flag): self = .flag(flag)
    case .list(let items): self = .list(items.map(Value.init))
    case .object(let fields):
      // `Shelf No.` is also `shelf_no`, since a template's names can hold no dots.
      let plain = fields.map { (Slug.readable($0.name).replacing("-", with: "_"), Value($0.value)) }
      self = .dictionary(
        Dictionary(fields.map { ($0.name, Value($0.value)) } + plain) { first, _ in first })
    }
  }
}

extension Value.Member {
  init(_ field: TemplateField, _ value: Value) {
    self.init(field.name, value)
  }
}
