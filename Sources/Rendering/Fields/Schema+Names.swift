import Bytes
import Catalog
import Mustache
import Workspace

extension Schema {
  /// The `TemplateField`s, then the plain fields of a book that are not among them.
  private static let allNames =
    TemplateField.spellings
    + BookField.plain.map(\.name).filter { !TemplateField.spellings.contains($0) }

  private static let bookFields = allNames.map { name in BookField.plain.first { $0.name == name } }

  static func ofPages(constants: [String: Value]) -> Schema {
    Schema(topLevel: spell(TemplateField.ofPages), constants: constants)
  }

  static func ofAssets(constants: [String: Value]) -> Schema {
    Schema(topLevel: [], constants: constants)
  }

  static func ofOneBook(constants: [String: Value]) -> Schema {
    Schema(topLevel: spell(TemplateField.ofBook) + spell([.root]), constants: constants)
  }

  /// The plain field of a book that has this name.
  static func bookField(_ name: Name) -> BookField? {
    name.index < bookFields.count ? bookFields[name.index] : nil
  }

  private init(topLevel: [String], constants: [String: Value]) {
    var members = ["pages": Self.spell([.title, .path])]
    for (field, spelling) in zip(TemplateField.allCases, TemplateField.spellings) {
      if let inside = field.members { members[spelling] = Self.spell(inside) }
    }
    self.init(
      names: Self.allNames, topLevel: topLevel, members: members, open: ["extra"],
      constants: constants)
  }

  private static func spell(_ fields: [TemplateField]) -> [String] {
    let names = fields.map { TemplateField.spellings[$0.rawValue] }
    return fields == TemplateField.ofBook ? names + BookField.plain.map(\.name) : names
  }
}
