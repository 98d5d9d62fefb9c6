import Workspace

/// A template that hbsite asks the theme for. Each generator declares its own.
struct TemplateName: Hashable, Sendable {
  /// Its path in `Templates/`, without the ending.
  let rawValue: String
  /// The member of `page` that marks the menu item under which its pages belong.
  let section: TemplateField?

  init(_ name: String, section: TemplateField? = nil) {
    rawValue = name
    self.section = section
  }

  static let card = TemplateName("partials/card")
  static let opdsEntry = TemplateName("feeds/opds-entry")

  /// The templates whose whole context is one book.
  static let fragments = RenderPhase.allCases.compactMap(\.fragment)

  static let allCases = OutputPlan.generators.flatMap(\.templates) + fragments
}
