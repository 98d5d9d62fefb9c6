import Bytes

/// Runs templates. Each thread has its own, and reuses it so that its buffers stay allocated.
package struct Renderer {
  /// What it throws must describe itself as a clause, for the template's error.
  package typealias MarkdownConverter = (ArraySlice<UInt8>) throws -> [UInt8]

  package var limits = TemplateLimits()
  /// What the last call of `render` made.
  package private(set) var output: [UInt8] = []

  private let records: (any RecordProvider)?
  private let convertMarkdown: MarkdownConverter
  private var root = ""
  private var contexts: [Value] = []
  private var position = (isFirst: false, isLast: false)
  private var slots = MarkdownSlots()
  private var recursionDepth = 0
  private var steps = 0

  package init(records: (any RecordProvider)? = nil, markdown: @escaping MarkdownConverter) {
    self.records = records
    convertMarkdown = markdown
  }

  /// - Parameters:
  ///   - outer: Searched for the names that `context` lacks.
  ///   - root: Written before each link; it must need no escaping.
  package mutating func render(
    _ template: Template, with context: Value, in outer: Value = .absent, root: String = ""
  ) throws(TemplateError) {
    self.root = root
    output.removeAll(keepingCapacity: true)
    contexts.removeAll(keepingCapacity: true)
    contexts.append(outer)
    contexts.append(context)
    (recursionDepth, steps) = (0, 0)
    do {
      try run(template.instructions.indices, of: template)
    } catch {
      (output, slots) = ([], MarkdownSlots())
      throw error
    }
  }

  private mutating func run(_ range: Range<Int>, of template: borrowing Template)
    throws(TemplateError)
  {
    steps &+= 1
    guard steps <= limits.steps else { throw template.location.tooManySteps(limits) }
    var next = range.lowerBound
    while next < range.upperBound {
      let instruction = template.instructions[next]
      next += 1
      steps &+= 1
      switch instruction {
      case .text(let text):
        output.append(template.text, text)
      case .insert(let operand, let escaping):
        insert(value(of: operand, in: template), escaping: escaping)
      case .section(let operand, let end):
        try run(next..<end, of: template, over: value(of: operand, in: template))
        next = end
      case .inverted(let operand, let end):
        if value(of: operand, in: template).isTrue { next = end }
      case .markdown(let end, let isInline, let source):
        try run(
          next..<end, of: template, asMarkdownFrom: template.markdownSources[source],
          isInline: isInline)
        next = end
      case .verbatim(let end, let isMarkup):
        let start = output.count
        try run(next..<end, of: template)
        slots.setAside(from: start, of: &output, isMarkup: isMarkup)
        next = end
      case .recurse(let index):
        recursionDepth += 1
        let recursion = template.recursions[index]
        guard recursionDepth < TemplateLimits.partialDepth else {
          throw recursion.location.partialsTooDeep(at: recursion.name)
        }
        try run(recursion.instructions, of: template)
        recursionDepth -= 1
      }
      guard output.count &+ slots.size <= limits.pageSize else {
        throw template.location.pageTooLarge(limits)
      }
    }
  }

  private mutating func run(
    _ body: Range<Int>, of template: borrowing Template, asMarkdownFrom source: TemplateLocation,
    isInline: Bool
  ) throws(TemplateError) {
    let (start, firstSlot) = (output.count, slots.count)
    try run(body, of: template)
    guard output.count - start <= limits.markdownSize else { throw source.markdownTooLarge(limits) }
    let html: [UInt8]
    do { html = try convertMarkdown(output[start...]) } catch {
      throw source.error("in this template's Markdown, \(error)", remedy: "simplify it")
    }
    output.removeSubrange(start...)
    slots.restore(
      from: firstSlot, in: html, isInline: isInline, to: &output, limit: limits.pageSize)
  }

  private mutating func run(_ body: Range<Int>, of template: borrowing Template, over value: Value)
    throws(TemplateError)
  {
    guard case .list(let items) = value else {
      guard value.isTrue else { return }
      contexts.append(value)
      try run(body, of: template)
      contexts.removeLast()
      return
    }
    for index in items.indices {
      if case .record(let record) = items[index] { records?.expect(record) }
    }
    let outerPosition = position
    for index in items.indices {
      position = (index == 0, index == items.count - 1)
      contexts.append(items[index])
      try run(body, of: template)
      contexts.removeLast()
    }
    position = outerPosition
  }

  @inline(__always)
  private mutating func insert(_ value: Value, escaping: Template.Escaping) {
    guard case .record(let record) = value else {
      return output.append(value, escaping: escaping, root: root)
    }
    let start = output.count
    records?.write(record, to: &output, root: root)
    guard escaping != .none else { return }
    let markup = String(utf8: output[start...])
    output.removeSubrange(start...)
    output.append(markup, escaping: escaping)
  }

  private func value(of operand: Template.Operand, in template: borrowing Template) -> Value {
    switch operand {
    case .constant(let index): return template.constants[index]
    case .isFirst: return .flag(position.isFirst)
    case .isLast: return .flag(position.isLast)
    case .path(let steps):
      guard let first = steps.first else { return contexts[contexts.count - 1] }
      for depth in contexts.indices.reversed() {
        guard var value = member(first, in: template, of: contexts[depth]) else { continue }
        for step in steps.dropFirst() {
          value = member(step, in: template, of: value) ?? .absent
        }
        return value
      }
      return .absent
    }
  }

  @inline(__always)
  private func member(_ step: Int, in template: borrowing Template, of value: Value) -> Value? {
    switch value {
    case .record(let record):
      return records?.member(template.steps[step], of: record)
    case .object(let members):
      let name = template.steps[step]
      for index in members.indices where members[index].name == name { return members[index].value }
      return nil
    case .dictionary, .list:
      return value.member(named: template.spellings[step])
    default:
      return nil
    }
  }
}
