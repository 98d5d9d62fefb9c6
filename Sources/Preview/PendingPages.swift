import Dispatch
import Synchronization

/// Stands in for a folder while a build writes it, so that the page which is open comes first.
package final class PendingPages: Sendable {
  /// Gives the page at a path from the site's root, or nil if it cannot be made ahead of the rest.
  package typealias Renderer = @Sendable (_ path: String) -> [UInt8]?

  private let renderer = Mutex<Renderer?>(nil)
  private let writing = DispatchGroup()

  package init() {}

  package func begin(_ render: @escaping Renderer) {
    renderer.withLock {
      if $0 == nil { writing.enter() }
      $0 = render
    }
  }

  /// - Returns: Whether it had begun.
  @discardableResult
  package func end() -> Bool {
    guard renderer.withLock({ $0.take() }) != nil else { return false }
    writing.leave()
    return true
  }

  /// The new page. Where there is none, this waits until the folder can answer for itself.
  ///
  /// - Parameter exists: Whether the folder has the file already.
  func page(at path: String, exists: () -> Bool) -> [UInt8]? {
    guard let render = renderer.withLock({ $0 }) else { return nil }
    if let page = render(path) { return page }
    // These are named after their content, and a new page should not have to wait for them.
    let isLasting = path.hasPrefix("assets/") || path.hasPrefix("covers/")
    if !isLasting || !exists() { writing.wait() }
    return nil
  }
}
