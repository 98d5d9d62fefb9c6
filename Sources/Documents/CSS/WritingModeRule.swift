import Formats

/// A rule that may set the writing mode of a whole chapter, which the reader must know to page it.
struct WritingModeRule: Sendable {
  private let element: String?
  private let className: String?
  private let mode: String

  /// Nil unless the selector is as simple as `html`, `body.vertical` or `.vertical`.
  init?(selector: [CSSValue], mode: String) {
    self.mode = mode
    let isRoot = selector.starts(with: [.delimiter(":"), .identifier("root")])
    element = isRoot ? "html" : selector.first?.keyword
    let rest = Array(selector.dropFirst(isRoot ? 2 : element == nil ? 0 : 1))
    if rest.count == 2, rest[0] == .delimiter("."), case .identifier(let name) = rest[1] {
      className = name
    } else if rest.isEmpty {
      className = nil
    } else {
      return nil
    }
  }

  static func mode(in declarations: [DeclarationWriter.Declaration]) -> String? {
    declarations.last { $0.property == "writing-mode" }?.value.first?.keyword
  }

  /// Nil for a chapter whose lines are horizontal.
  static func verticalMode(of tree: MarkupTree, rules: [WritingModeRule]) -> String? {
    let modes = ["body", "html"].lazy.compactMap { name -> String? in
      guard let element = tree.first(name) else { return nil }
      let classes = tree.value("class", of: element)?.words ?? []
      let matching = rules.filter {
        $0.element ?? name == name && $0.className.map(classes.contains) ?? true
      }
      let style = Array((tree.value("style", of: element) ?? "").utf8)
      return mode(in: DeclarationWriter.parse(CSSTokenizer.values(in: style)))
        ?? (matching.last { $0.className != nil } ?? matching.last)?.mode
    }
    return modes.first.flatMap { ["vertical-rl", "vertical-lr"].contains($0) ? $0 : nil }
  }
}
