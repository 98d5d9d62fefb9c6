import Bytes
import Caching
import Mustache
import Workspace

/// A path in the site, and a way to make its file.
struct PlannedOutput: Sendable {
  /// Gives the file's bytes, reading the site only through the renderer. It may add other files,
  /// which are then kept or made again together with this one.
  typealias Computation = @Sendable (inout PageRenderer, CompanionFiles) throws -> [UInt8]

  enum Source: Sendable {
    case template(PageHead, context: Value)
    case bytes([UInt8])
    case copy(StoredFile)
    /// `inputs` stands for whatever the computation uses besides the renderer.
    case computed(inputs: Digest?, Computation)
  }

  let route: Route
  let source: Source

  init(_ route: Route, _ source: Source) {
    self.route = route
    self.source = source
  }

  /// A template, which may use `fields` and whatever they lead to.
  init(
    _ route: Route, template: TemplateName, title: String = "", description: String = "",
    book: Int? = nil,
    fields: KeyValuePairs<TemplateField, Value> = [:]
  ) {
    let head = PageHead(
      template: template, route: route, title: title, description: description, book: book)
    self.init(route, .template(head, context: .fields(fields)))
  }

  /// The same, for fields that are gathered from several places.
  init(
    _ route: Route, template: TemplateName, title: String, description: String,
    members: [Value.Member]
  ) {
    let head = PageHead(template: template, route: route, title: title, description: description)
    self.init(route, .template(head, context: .object(members)))
  }
}

/// Outputs that are planned only when a thread takes them, so that they are never all in memory.
struct OutputList: Sendable {
  let count: Int
  let outputs: @Sendable (_ index: Int) -> [PlannedOutput]

  init(count: Int, outputs: @escaping @Sendable (_ index: Int) -> [PlannedOutput]) {
    self.count = count
    self.outputs = outputs
  }

  init(_ outputs: [PlannedOutput]) {
    self.init(count: outputs.count) { [outputs[$0]] }
  }
}

/// What a template's `page` tells of the file being rendered.
struct PageHead: Sendable {
  var template: TemplateName
  var route: Route
  var title = ""
  var description = ""
  /// The book whose page this is.
  var book: Int?
}
