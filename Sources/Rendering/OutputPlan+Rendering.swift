import Diagnostics
import Platform
import Synchronization
import Theme

extension OutputPlan {
  /// Makes every file that the sink cannot reuse. One that fails is an error in `log`.
  package func render(to sink: any OutputSink, workers: Workers, log: DiagnosticLog) {
    let shared = RenderCache(for: model, dependencies: dependencies)
    for phase in RenderPhase.allCases {
      let cache = shared.offering(phase.fragment)
      let batches = Self.batches(of: lists[phase] ?? [])
      // A list's outputs share a template, which may take a second to reach a limit each time.
      let failedLists = Mutex<Set<Int>>([])
      workers.run(batches.count) { number in
        let listIndex = batches[number].listIndex
        guard !failedLists.withLock({ $0.contains(listIndex) }) else { return }
        var job = RenderJob(
          renderer: PageRenderer(cache), dependencies: dependencies, sink: sink, workers: workers)
        do {
          let (_, list, _, indices) = batches[number]
          for index in indices {
            for output in list.outputs(index) { try job.add(output) }
          }
          try job.finish()
        } catch {
          log.report(Diagnostic(thrown: error))
          failedLists.withLock { _ = $0.insert(listIndex) }
        }
      }
    }
  }

  /// Each list's batches are spread evenly over the run. Threads then mostly write in different
  /// folders and do not wait for one folder's lock, and the long single outputs start first.
  private static func batches(of lists: [OutputList]) -> [(
    place: Double, list: OutputList, listIndex: Int, indices: Range<Int>
  )] {
    lists.enumerated().flatMap { listIndex, list in
      Workers.batches(of: min(64, list.count / 16 + 1), in: list.count).map {
        (
          place: Double($0.lowerBound) / Double(list.count), list: list, listIndex: listIndex,
          indices: $0
        )
      }
    }.sorted { $0.place < $1.place }
  }
}
