import Bytes
import Diagnostics
import Formats
import Mustache
import Platform
import Theme
import Workspace

/// Renders templates. Each thread has its own.
struct PageRenderer {
  let reader: ModelReader
  private let context: TemplateContext
  private var renderer: Renderer
  private let slots: DependencySlots
  /// The last one used, because threads would contend for the theme's on every page.
  private var template = Template()
  private var selected: (name: TemplateName?, dependency: Dependency) = (nil, .allBooks)
  private var surroundings: (root: String?, value: Value) = (nil, .absent)

  init(model: SiteModel, cache: RenderCache) {
    reader = ModelReader(model: model, cache: cache)
    context = TemplateContext(
      reader: reader, fragments: FragmentSource(model: model, cache: cache, reader: reader))
    renderer = Renderer(records: context, markdown: CommonMark.html)
    slots = cache.slots
  }

  mutating func page(_ head: PageHead, with fields: Value) throws -> [UInt8] {
    // A host serves its 404 page at any depth, so that one cannot have relative links.
    let root = head.route == .notFound ? reader.settings.baseURL?.path ?? "" : head.route.root
    try render(head, with: fields, root: root)
    return renderer.output
  }

  mutating func fragment(_ name: TemplateName, ofBook index: Int) throws -> Fragment {
    try render(PageHead(template: name, route: .index), with: .book(index), root: Value.rootMarker)
    // A copy of the right size, so that the renderer keeps its buffer.
    return Fragment(
      bytes: renderer.output.exactCopy, template: selected.dependency,
      otherDependencies: reader.takeDependencies(besidesBook: index, template: selected.dependency))
  }

  private mutating func render(_ head: PageHead, with fields: Value, root: String) throws {
    try select(head.template)
    context.head = head
    if root != surroundings.root {
      surroundings = (
        root, .fields([.root: .text(root), .page: TemplateContext.Subject.page.value])
      )
    }
    try renderer.render(template, with: fields, in: surroundings.value, root: root)
    if let error = context.fragments.error { throw error }
  }

  private mutating func select(_ name: TemplateName) throws(Diagnostic) {
    if name == selected.name { return reader.record(selected.dependency) }
    guard let index = TemplateName.allCases.firstIndex(of: name) else {
      throw .bug("no generator lists the template \(name.rawValue.quoted)")
    }
    template = reader.template(index)
    selected = (name, slots.template(index))
  }
}
