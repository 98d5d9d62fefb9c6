import Bytes
import Mustache
import Platform
import Workspace

/// One thread's work on a batch of outputs.
///
/// Pages go through each stage together: notes, template, then file. A stage's code then stays in
/// the processor's caches, which makes a build about 5% quicker than finishing each page in turn.
struct RenderJob {
  private typealias RenderedPage = (bytes: [UInt8], route: Route, trace: OutputTrace)

  private static let mostWaitingPages = 64
  /// Few enough bytes to be still in the cache when they are written.
  private static let mostUnwrittenBytes = 384 << 10

  private var renderer: PageRenderer
  private let dependencies: DependencyTable
  private let sink: any OutputSink
  private let workers: Workers
  private var buffer: [UInt8] = []
  private var waiting: [(head: PageHead, context: Value, recipe: UInt64)] = []

  init(
    renderer: PageRenderer, dependencies: DependencyTable, sink: any OutputSink, workers: Workers
  ) {
    self.renderer = renderer
    self.dependencies = dependencies
    self.sink = sink
    self.workers = workers
  }

  /// The sink may not have the output until `finish`.
  mutating func add(_ output: PlannedOutput) throws {
    let route = output.route
    switch output.source {
    case .bytes(let bytes):
      sink.add(bytes, at: route, trace: nil)
    case .copy(let file):
      sink.add(copyOf: file, at: route)
    case .template(let head, let context):
      let recipe = recipe(of: head, context: context)
      guard !sink.reuse(route, recipe: recipe, given: dependencies) else { return }
      waiting.append((head, context, recipe))
      if waiting.count == Self.mostWaitingPages { try finish() }
    case .computed(let inputs, let compute):
      let recipe = inputs?.low ?? 0
      guard !sink.reuse(route, recipe: recipe, given: dependencies) else { return }
      let companions = CompanionFiles(sink: sink, dependencies: dependencies, workers: workers)
      let bytes = try compute(&renderer, companions)
      sink.add(bytes, at: route, trace: trace(recipe, companions: companions.keys))
    }
  }

  /// Renders and writes the pages that wait.
  mutating func finish() throws {
    renderer.reader.prepareNotes(ofBooks: waiting.compactMap { $0.head.book })
    var unwritten: [RenderedPage] = []
    var size = 0
    for (head, context, recipe) in waiting {
      let bytes = try renderer.page(head, with: context)
      unwritten.append((bytes, head.route, trace(recipe)))
      size += bytes.count
      if size > Self.mostUnwrittenBytes {
        write(unwritten)
        (unwritten, size) = ([], 0)
      }
    }
    write(unwritten)
    waiting.removeAll(keepingCapacity: true)
  }

  private func write(_ pages: [RenderedPage]) {
    for (bytes, route, trace) in pages { sink.add(bytes, at: route, trace: trace) }
  }

  private mutating func recipe(of head: PageHead, context: Value) -> UInt64 {
    buffer.removeAll(keepingCapacity: true)
    buffer.append(sized: head.template.rawValue)
    buffer.append(sized: head.title)
    buffer.append(sized: head.description)
    if let book = head.book { buffer.append(word: dependencies.ids[book].low) }
    var bytes = exchange(&buffer, with: [])
    context.appendIdentity(to: &bytes) { dependencies.key(of: $0) }
    buffer = bytes
    return Digest(of: buffer).low
  }

  private func trace(_ recipe: UInt64, companions: [UInt64] = []) -> OutputTrace {
    OutputTrace(
      recipe: recipe, dependencies: renderer.reader.takeVersions(),
      companions: companions)
  }
}
