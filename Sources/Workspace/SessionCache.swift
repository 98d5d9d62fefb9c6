import Caching
import Diagnostics
import Importers
import Platform
import Synchronization

/// What the steps of a session's last build gave, each with the files that it read and what it
/// said. It is never stored, and holds only while the settings stay as they are.
package final class SessionCache: Sendable {
  fileprivate struct Step: Sendable {
    let value: any Sendable
    let inputs: InputFiles
    let log: DiagnosticLog
  }

  fileprivate let steps = Mutex<[String: Step]>([:])
  fileprivate let values = Mutex<[String: any Sendable]>([:])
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
  ///   - adapt: Fits the earlier value to what else the step is given; nil if that cannot be done.
  ///   - make: Must log to the services that it is handed.
  package func reusing<Value: Sendable>(
    _ name: String, adapting adapt: (Value) -> Value? = { $0 }, _ make: (Services) -> Value
  ) -> Value {
    guard let session else { return make(self) }
    func keep(_ value: Value, inputs: InputFiles, log said: DiagnosticLog) -> Value {
      session.steps.withLock { $0[name] = .init(value: value, inputs: inputs, log: said) }
      InputRecorder.include(inputs)
      log.report(contentsOf: said)
      return value
    }
    if let step = session.steps.withLock({ $0[name] }), step.inputs.isRepeatable,
      let value = (step.value as? Value).flatMap(adapt),
      step.inputs.changes(workers: workers, stoppingEarly: true).isEmpty
    {
      cache.retainDigests()
      return keep(value, inputs: step.inputs, log: step.log)
    }
    var own = self
    own.log = DiagnosticLog()
    let recorder = InputRecorder()
    let value = recorder.record { make(own) }
    let inputs = recorder.files(
      ignoring: session.written, writing: session.written, workers: workers)
    return keep(value, inputs: inputs, log: own.log)
  }

  /// Takes a step that reads no file, and can save work by starting from its last value.
  package func updating<Value: Sendable>(_ name: String, _ make: (Value?) -> Value) -> Value {
    let value = make(session?.values.withLock { $0[name] } as? Value)
    session?.values.withLock { $0[name] = value }
    return value
  }
}
