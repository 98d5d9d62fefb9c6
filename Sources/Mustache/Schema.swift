import Bytes

/// The names that data will provide, so that a misspelt one is found before anything is rendered.
package struct Schema: Sendable {
  package var names: [String]
  /// The names outside any section.
  package var topLevel: [String]
  /// For the name of an object or a list of objects, the names inside.
  package var members: [String: [String]]
  /// Names whose members may be called anything.
  package var open: Set<String>
  /// Top-level values that never change. They are written into a template as it is compiled.
  package let constants: [String: Value]

  package init(
    names: [String] = [], topLevel: [String] = [], members: [String: [String]] = [:],
    open: Set<String> = [], constants: [String: Value] = [:]
  ) {
    self.names = names
    self.topLevel = topLevel
    self.members = members
    self.open = open
    self.constants = constants
    for case (let name, .dictionary(let inside)) in constants {
      self.members[name] = inside.keys.sorted()
    }
  }

  /// The names inside what `path` leads to; nil when they may be anything.
  ///
  /// - Parameter visible: The names in reach of the tag; nil when they may be anything.
  func names(inside path: [String], visible: [[String]]?) throws(UnknownName) -> [String]? {
    guard var candidates = visible else { return nil }
    for (depth, name) in path.enumerated() {
      let isListProperty = depth > 0 && !candidates[0].isEmpty && (name == "any" || name == "count")
      guard isListProperty || candidates.contains(where: { $0.contains(name) }) else {
        throw UnknownName(suggestion: suggestion(for: name, among: Array(candidates.joined())))
      }
      if open.contains(name) { return nil }
      candidates = [members[name] ?? []]
    }
    return path.isEmpty ? [] : candidates[0]
  }

  private func suggestion(for name: String, among candidates: [String]) -> String? {
    let owner = candidates.first { members[$0]?.contains(name) == true }
    return owner.map { "did you mean \"\($0).\(name)\"?" }
      ?? Spelling.suggestion(for: name, among: candidates)
  }

  struct UnknownName: Error {
    let suggestion: String?
  }
}

extension Value {
  func member(named name: String) -> Value? {
    switch self {
    case .dictionary(let members): members[name]
    case .list(let items) where name == "any": .flag(!items.isEmpty)
    case .list(let items) where name == "count": .integer(items.count)
    default: nil
    }
  }
}
