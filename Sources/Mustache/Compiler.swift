import Bytes

/// Compiles templates that share partials and a schema, and gathers what is wrong with them.
package struct Compiler {
  package var schema: Schema
  package var limits = TemplateLimits()
  /// Syntax errors, missing partials and unknown names. What they concern renders as nothing.
  package private(set) var errors: [TemplateError] = []

  private let partials: [String: TemplateSource]
  private var parsed: [TemplateSource: [Syntax]] = [:]
  private var builder = TemplateBuilder(names: [])
  private var nodeCount = 0
  private var digest = Digest(of: "")
  /// Whether the template has passed a limit, after which no more of it is compiled.
  private var isAbandoned = false
  private var reported: Set<TemplateLocation> = []
  private var blocks = BlockUsage()

  /// What surrounds the nodes being compiled.
  private struct Scope {
    var source: TemplateSource
    var escaping: Template.Escaping
    /// The names in reach, section by section from the innermost; nil when they may be anything.
    var visible: [[String]]?
    var indentation: [UInt8] = []
    var arguments: [String: Block] = [:]
    /// The partials being compiled, each with where its instructions start.
    var includes: [(name: String, start: Int)] = []
    var depth = 0
    var blockDepth = 0
    /// What `.` stands for, where that is a constant.
    var implicit: Value?

    func location(of tag: Tag) -> TemplateLocation {
      TemplateLocation(source: source, offset: tag.range.lowerBound)
    }
  }

  package init(schema: Schema, partials: [String: TemplateSource]) {
    self.schema = schema
    self.partials = partials
  }

  /// The blocks given to a parent for which no template compiled so far has a place.
  package var unusedBlocks: [TemplateError] { blocks.unused }

  package mutating func compile(_ source: TemplateSource, escaping: Template.Escaping = .markup)
    -> Template
  {
    builder = TemplateBuilder(names: schema.names, source: source)
    (nodeCount, isAbandoned, digest) = (0, false, Digest(of: ""))
    let page = TemplateSource(file: source.file, bytes: [])
    let visible = [schema.topLevel, schema.constants.keys.sorted(), ["@first", "@last"]]
    compile(
      syntax(of: source), from: source,
      in: Scope(source: page, escaping: escaping, visible: visible))
    guard isWithinLimits || isAbandoned else {
      let excess =
        nodeCount > limits.nodes
        ? "\(limits.nodes.grouped) tags and runs of text" : limits.pageSize.asSizeLimit
      abandon(
        TemplateLocation(source: source).error(
          "with its partials written out, this template has more than \(excess)",
          remedy: "include fewer partials inside partials"))
      return Template()
    }
    var template = isAbandoned ? Template() : builder.template
    template.digest = digest
    return template
  }

  private var isWithinLimits: Bool {
    !isAbandoned && nodeCount <= limits.nodes && builder.template.text.count <= limits.pageSize
  }

  private mutating func addToDigest(_ part: Digest) {
    digest = Digest(of: [digest.low, part.low])
  }

  private mutating func syntax(of source: TemplateSource) -> [Syntax] {
    addToDigest(source.digest)
    if let nodes = parsed[source] { return nodes }
    do {
      parsed[source] = try Parser.parse(source)
    } catch {
      parsed[source] = []
      errors.append(error)
    }
    return parsed[source] ?? []
  }

  /// Compiles nodes from another file, which may be in the other language.
  private mutating func compile(
    _ nodes: [Syntax], from source: TemplateSource, in outer: Scope, isInline: Bool = false
  ) {
    var scope = outer
    scope.source = source
    guard source.isMarkdown != outer.source.isMarkdown else { return compile(nodes, in: scope) }
    scope.indentation = []
    let start = builder.open()
    compile(nodes, in: scope)
    if source.isMarkdown {
      builder.closeMarkdown(start, isInline: isInline, from: source)
    } else {
      builder.close(start) { .verbatim(end: $0, isMarkup: true) }
    }
  }

  private mutating func compile(_ nodes: [Syntax], in scope: Scope) {
    nodeCount += nodes.count
    for node in nodes {
      guard isWithinLimits else { return }
      switch node {
      case .lineStart: builder.add(text: scope.indentation[...])
      case .text(let text): builder.add(text: text)
      case .variable(let tag): variable(tag, in: scope)
      case .section(let tag, let body): section(tag, body, in: scope)
      case .block(let block): fill(block, in: scope)
      case .include(let tag, let indentation, let arguments):
        include(tag, indentation: indentation, arguments: arguments, in: scope)
      }
    }
  }

  // MARK: Names

  private mutating func variable(_ tag: Tag, in scope: Scope) {
    let constant = constant(tag, in: scope)
    if constant == nil { _ = names(inside: tag, in: scope) }
    let escaping = tag.kind == .raw ? .none : scope.escaping
    let start = scope.source.isMarkdown ? builder.open() : nil
    if case .text(let text) = constant {
      var bytes: [UInt8] = []
      bytes.append(text, escaping: escaping)
      builder.add(text: bytes[...])
    } else {
      builder.add(.insert(operand(tag, constant: constant), escaping))
    }
    if let start { builder.close(start) { .verbatim(end: $0, isMarkup: tag.kind == .raw) } }
  }

  private mutating func section(_ tag: Tag, _ body: [Syntax], in outer: Scope) {
    var scope = outer
    let members = names(inside: tag, in: outer)
    let constant = constant(tag, in: outer)
    if tag.kind == .section {
      scope.visible = members.flatMap { members in outer.visible.map { [members] + $0 } }
      scope.implicit = members?.isEmpty == true ? constant : nil
    }
    if let constant, constant.isTrue != (tag.kind == .section) {
      // It never renders, but a mistake in it should not wait for a change of settings.
      let before = exchange(&builder, with: TemplateBuilder(names: schema.names))
      scope.implicit = nil
      compile(body, in: scope)
      builder = before
    } else if constant != nil, tag.kind == .inverted || scope.implicit != nil {
      compile(body, in: scope)
    } else {
      let operand = operand(tag, constant: constant)
      let start = builder.open()
      compile(body, in: scope)
      builder.close(start) {
        tag.kind == .section ? .section(operand, end: $0) : .inverted(operand, end: $0)
      }
    }
  }

  private mutating func constant(_ tag: Tag, in scope: Scope) -> Value? {
    if tag.path.isEmpty { return scope.implicit }
    let value: Value? = tag.path.reduce(.dictionary(schema.constants)) { $0?.member(named: $1) }
    guard let value else { return nil }
    var bytes = Array(tag.name.utf8)
    value.appendIdentity(to: &bytes) { UInt64($0.index) }
    addToDigest(Digest(of: bytes))
    return value
  }

  private mutating func operand(_ tag: Tag, constant: Value?) -> Template.Operand {
    constant.map { builder.operand(constant: $0) } ?? builder.operand(path: tag.path)
  }

  private mutating func names(inside tag: Tag, in scope: Scope) -> [String]? {
    do {
      return try schema.names(inside: tag.path, visible: scope.visible)
    } catch {
      report(
        "no page provides \"\(tag.name)\" here", at: scope.location(of: tag),
        remedy: error.suggestion ?? "use a field that docs/reference/template-fields.md lists")
      return nil
    }
  }

  // MARK: Partials and blocks

  private mutating func include(
    _ tag: Tag, indentation: ArraySlice<UInt8>?, arguments: [Block], in outer: Scope
  ) {
    let location = outer.location(of: tag)
    guard let partial = partials[tag.name] else {
      return report(
        "there is no partial \"\(tag.name)\"", at: location,
        remedy: Spelling.suggestion(for: tag.name, among: partials.keys.sorted())
          ?? "create Templates/partials/\(tag.name).html")
    }
    guard outer.depth < TemplateLimits.partialDepth else {
      return abandon(location.partialsTooDeep(at: tag.name))
    }
    nodeCount += arguments.count
    var scope = outer
    scope.depth += 1
    blocks.offered += arguments
    scope.indentation = indentation.map { outer.indentation + $0 } ?? []
    for block in arguments where scope.arguments[block.name] == nil {
      scope.arguments[block.name] = block
      // With other blocks, a partial already being compiled is no longer the same partial.
      scope.includes = []
    }
    if let earlier = scope.includes.first(where: { $0.name == tag.name }) {
      return builder.addRecursion(to: earlier.start, named: tag.name, at: location)
    }
    // HTML on its own line in Markdown is a block, and must not join a paragraph.
    let gap = indentation != nil && outer.source.isMarkdown && !partial.isMarkdown ? "\n" : ""
    builder.add(text: ArraySlice(gap.utf8))
    let routine = builder.startRoutine()
    scope.includes.append((tag.name, routine.start))
    compile(syntax(of: partial), from: partial, in: scope)
    builder.endRoutine(routine)
    builder.add(text: ArraySlice((gap + gap).utf8))
  }

  private mutating func fill(_ place: Block, in outer: Scope) {
    var scope = outer
    blocks.places.insert(place.name)
    // Taken out, so that a block of the same name inside the argument keeps its own content.
    let argument = scope.arguments.removeValue(forKey: place.name)
    if argument != nil { scope.blockDepth += 1 }
    guard scope.blockDepth <= TemplateLimits.blockDepth else {
      return abandon(
        TemplateError(
          "blocks nest over \(TemplateLimits.blockDepth) deep", in: place.source, at: place.offset,
          remedy: "flatten them"))
    }
    let block = argument ?? place
    var body = block.body
    if let indentation = place.indentation {
      scope.indentation += indentation
      if !block.bodyStartsLine, !body.isEmpty { body.insert(.lineStart, at: 0) }
    } else if block.bodyStartsLine, case .lineStart = body.first {
      body.removeFirst()
    }
    compile(body, from: block.source, in: scope, isInline: block.isOneLine)
  }

  // MARK: Errors

  /// Reports a place once, however often its partial is included.
  private mutating func report(_ problem: String, at location: TemplateLocation, remedy: String) {
    guard reported.count < TemplateLimits.errors, reported.insert(location).inserted else { return }
    errors.append(location.error(problem, remedy: remedy))
  }

  private mutating func abandon(_ error: TemplateError) {
    isAbandoned = true
    if !errors.contains(error) { errors.append(error) }
  }
}
