import Caching
import Diagnostics
import Importers
import Platform
import Synchronization

/// What the steps of a session's last build gave, each with the files that it read and what it
/// said. It is never stored, and holds only while the settings stay as they are.
package final class SessionCache: Sendable {
  fileprivate struct Entry: Sendable {
    let value: any Sendable
    let inputs: InputFiles
    let log: DiagnosticLog
  }

  fileprivate let entries = Mutex<[String: Entry]>([:])
  fileprivate let written: [Path]
  private let source: [UInt8]
  private let catalogs: [[CatalogAddress]]
  private let paths: [Path?]

  package init(for site: SiteFolder) {
    written = site.writtenFolders
    source = site.settings.source
    // The same settings may come to name other files.
    catalogs = [site.catalogs, site.passedOverCatalogs]
    paths = [site.root.resolved, site.settings.logo, site.settings.extraCSS]
  }

  package func hasSameSettings(as other: SessionCache) -> Bool {
    source == other.source && catalogs == other.catalogs && paths == other.paths
  }
}

extension Services {
  /// Takes a step, unless the session has taken it before and no file that it read has changed.
  ///
  /// - Parameters:
  ///   - isCurrent: Whether the earlier value still suits what else the step is given.
  ///   - make: Must log to the services that it is handed.
  package func reusing<Value: Sendable>(
    _ name: String, if isCurrent: (Value) -> Bool = { _ in true }, _ make: (Services) -> Value
  ) -> Value {
    keeping(name) { earlier, inputs in
      inputs.isRepeatable && isCurrent(earlier)
        && inputs.changes(workers: workers, stoppingEarly: true).isEmpty
    } make: { _, services in
      make(services)
    }
  }

  /// Takes a step that reads no file, and can save work by starting from its last value.
  package func updating<Value: Sendable>(_ name: String, _ make: (Value?) -> Value) -> Value {
    keeping(name) { _, _ in
      false
    } make: { earlier, _ in
      make(earlier)
    }
  }

  private func keeping<Value: Sendable>(
    _ name: String, isCurrent: (Value, InputFiles) -> Bool, make: (Value?, Services) -> Value
  ) -> Value {
    guard let session else { return make(nil, self) }
    func report(_ entry: SessionCache.Entry) {
      InputRecorder.include(entry.inputs)
      log.report(contentsOf: entry.log)
    }
    let entry = session.entries.withLock { $0[name] }
    let earlier = entry?.value as? Value
    if let entry, let earlier, isCurrent(earlier, entry.inputs) {
      cache.retainDigests()
      report(entry)
      return earlier
    }
    var own = self
    own.log = DiagnosticLog()
    let recorder = InputRecorder()
    let value = recorder.record { make(earlier, own) }
    let inputs = recorder.files(
      ignoring: session.written, writing: session.written, workers: workers)
    let made = SessionCache.Entry(value: value, inputs: inputs, log: own.log)
    session.entries.withLock { $0[name] = made }
    report(made)
    return value
  }
}
