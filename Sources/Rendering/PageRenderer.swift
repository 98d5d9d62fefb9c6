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
  /// The last one used, because threads would contend for the theme's on every page.
  private var template = Template()
  private var selected: (name: TemplateName?, version: UInt64?)
  private var surroundings: (root: String?, value: Value) = (nil, .absent)

  init(_ cache: RenderCache) {
    reader = ModelReader(cache)
    context = TemplateContext(
      reader: reader, fragments: FragmentSource(cache: cache, reader: reader))
    renderer = Renderer(records: context, markdown: CommonMark.html)
  }

  mutating func page(_ head: PageHead, with fields: Value) throws -> [UInt8] {
    // A host serves its 404 page at any depth, so that one cannot have relative links.
    let root = head.route == .notFound ? reader.settings.baseURL?.path ?? "" : head.route.root
    try render(head, with: fields, root: root)
    return renderer.output
  }

  mutating func fragment(_ name: TemplateName, ofBook index: Int) throws -> Fragment {
    try render(PageHead(template: name, route: .index), with: .book(index), root: Value.rootMarker)
    return Fragment(renderer.output, versions: reader.takeVersions())
  }

  private mutating func render(_ head: PageHead, with fields: Value, root: String) throws {
    if head.template != selected.name {
      (template, selected.version) = try reader.template(head.template)
      selected.name = head.template
    }
    reader.record(selected.version)
    context.head = head
    if root != surroundings.root {
      surroundings = (
        root, .fields([.root: .text(root), .page: TemplateContext.Subject.page.value])
      )
    }
    try renderer.render(template, with: fields, in: surroundings.value, root: root)
    if let error = context.fragments.error { throw error }
  }
}
