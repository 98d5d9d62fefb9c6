import Mustache
import Platform
import Workspace

/// Gives a page the cards or feed entries that it lists, rendering those that nobody has yet.
final class FragmentSource {
  /// A template cannot be interrupted, so a fragment's error waits until its page is done.
  @exclusivity(unchecked) private(set) var error: (any Error)?
  private let cache: RenderCache
  private let reader: ModelReader
  private let offered: TemplateName?
  private let fragments: OnceArray<Fragment>
  /// Made when first needed. A `lazy var` would be copied on each use, with its buffers.
  @exclusivity(unchecked) private var renderer: PageRenderer?

  init(cache: RenderCache, reader: ModelReader) {
    (self.cache, self.reader) = (cache, reader)
    (offered, fragments) = (cache.fragmentTemplate, cache.fragments)
  }

  func value(_ template: TemplateName, ofBook index: Int) -> Value {
    template == offered ? TemplateContext.Subject.fragment(ofBook: index).value : .absent
  }

  /// A list's fragments lie all over memory, and are quicker to load together than each in its turn.
  func prefetch(ofBook index: Int) {
    if offered != nil { fragments.withElementIfReady(at: index) { $0.prefetch() } }
  }

  func write(ofBook index: Int, to output: inout [UInt8], root: String) {
    guard let offered else { return }
    do {
      try fragments.withElement(at: index) {
        var current = renderer.take() ?? PageRenderer(cache.offering(nil))
        let fragment = try current.fragment(offered, ofBook: index)
        renderer = consume current
        return fragment
      } _: { fragment in
        fragment.write(to: &output, root: root, recordingIn: reader)
      }
    } catch {
      self.error = error
    }
  }
}
