import Platform
import Search
import Synchronization
import Workspace

/// Takes the further files that one computed output makes, from any thread.
final class CompanionFiles: IndexDestination {
  /// Tells which books are as they were when a memo was saved.
  let dependencies: DependencyTable
  let workers: Workers
  private let sink: any OutputSink
  private let added = Mutex<[UInt64]>([])

  init(sink: any OutputSink, dependencies: DependencyTable, workers: Workers) {
    self.dependencies = dependencies
    self.sink = sink
    self.workers = workers
  }

  var keys: [UInt64] { added.withLock { $0 } }

  func add(_ bytes: [UInt8], at route: Route) {
    sink.add(bytes, at: route, trace: nil)
    record(route)
  }

  func add(_ bytes: [UInt8], at path: String) { add(bytes, at: Route(path)) }

  func keep(_ path: String) -> Bool {
    guard sink.keep(Route(path)) else { return false }
    record(Route(path))
    return true
  }

  func memo(named name: String) -> [UInt8]? { sink.memo(named: name) }

  func save(memo: consuming [UInt8], named name: String) { sink.save(memo: memo, named: name) }

  private func record(_ route: Route) {
    added.withLock { $0.append(route.key) }
  }
}
