import Bytes
import Mustache
import Workspace

extension TemplateContext {
  /// What a `Record` in a template's context refers to.
  enum Subject {
    case page
    case book(Int)
    case file(Int, ofBook: Int)
    case group(GroupKind, Int)
    /// A book's card or feed entry.
    case fragment(ofBook: Int)

    private enum Kind: UInt8 { case page, book, file, group, fragment }

    init(_ record: Record) {
      self =
        switch Kind(rawValue: record.kind) {
        case .book: .book(record.index)
        case .file: .file(Int(record.part), ofBook: record.index)
        case .group:
          GroupKind(rawValue: UInt8(record.part)).map { .group($0, record.index) } ?? .page
        case .fragment: .fragment(ofBook: record.index)
        case .page, nil: .page
        }
    }

    var value: Value {
      let (kind, index, part): (Kind, Int, Int) =
        switch self {
        case .page: (.page, 0, 0)
        case .book(let index): (.book, index, 0)
        case .fragment(let index): (.fragment, index, 0)
        case .file(let number, let book): (.file, book, number)
        case .group(let kind, let index): (.group, index, Int(kind.rawValue))
        }
      return .record(Record(kind: kind.rawValue, index: index, part: Int32(part)))
    }
  }
}

extension Value {
  static func book(_ index: Int) -> Value { TemplateContext.Subject.book(index).value }

  static func books(_ indices: some Sequence<Int>) -> Value { .list(indices.map(book)) }

  static func file(_ number: Int, ofBook index: Int) -> Value {
    TemplateContext.Subject.file(number, ofBook: index).value
  }

  static func group(_ kind: GroupKind, _ index: Int) -> Value {
    TemplateContext.Subject.group(kind, index).value
  }
}
