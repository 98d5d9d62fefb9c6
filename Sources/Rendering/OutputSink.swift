import Caching
import Workspace

/// Takes a site's files, from any thread.
package protocol OutputSink: AnyObject, Sendable {
  /// Keeps an output as the last build left it, if it was planned alike and nothing that it read
  /// has changed since. Says whether it did.
  func reuse(_ route: Route, recipe: UInt64, given table: DependencyTable) -> Bool

  /// - Parameter trace: Nil for a file that is never reused on its own.
  func add(_ bytes: [UInt8], at route: Route, trace: OutputTrace?)

  func add(copyOf file: StoredFile, at route: Route)

  /// Keeps a file that is named after its content, if it is as the last build left it.
  func keep(_ route: Route) -> Bool

  /// Work that this output's last build saved for the next, such as the books' terms. Only the same
  /// program with the same settings gets it back, so its layout may change freely.
  func memo(named name: String) -> [UInt8]?

  func save(memo: consuming [UInt8], named name: String)
}

/// What an output was made from.
package struct OutputTrace: Sendable {
  /// A hash of how it was planned: its template, its context and any other inputs.
  package let recipe: UInt64
  /// The versions of what it read, as `DependencyTable` gives them.
  package let dependencies: [UInt64]
  /// The keys of the files that were made along with it.
  package let companions: [UInt64]

  package init(recipe: UInt64, dependencies: [UInt64], companions: [UInt64]) {
    (self.recipe, self.dependencies, self.companions) = (recipe, dependencies, companions)
  }
}
