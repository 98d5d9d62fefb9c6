import Mustache
import Platform
import Workspace

/// Gives a page the cards or feed entries that it lists, rendering those that nobody has yet.
final class FragmentSource {
  /// A template cannot be interrupted, so a fragment's error waits until its page is done.
  @exclusivity(unchecked) private(set) var error: (any Error)?
  private let model: SiteModel
  private let cache: RenderCache
  private let reader: ModelReader
  private let slots: DependencySlots
  private let offered: TemplateName?
  private let fragments: OnceArray<Fragment>
  /// Made when first needed. A `lazy var` would be copied on each use, with its buffers.
  @exclusivity(unchecked) private var renderer: PageRenderer?

  init(model: SiteModel, cache: RenderCache, reader: ModelReader) {
    self.model = model
    self.cache = cache
    self.reader = reader
    (slots, offered, fragments) = (cache.slots, cache.fragmentTemplate, cache.fragments)
  }

  func value(_ template: TemplateName, ofBook index: Int) -> Value {
    guard template == offered else { return .absent }
    do {
      let fragment = try fragments.element(at: index) {
        var current = renderer.take() ?? PageRenderer(model: model, cache: cache.offering(nil))
        let fragment = try current.fragment(template, ofBook: index)
        renderer = consume current
        return fragment
      }
      reader.record(fragment.template)
      reader.record(slots.book(index, .facts))
      for dependency in fragment.otherDependencies { reader.record(dependency) }
      return .markup(fragment.bytes)
    } catch {
      self.error = error
      return .absent
    }
  }
}
