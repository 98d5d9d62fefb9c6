/// What an element is inside of.
///
/// XML may nest anything, but HTML closes some elements when others begin. An end tag would then be
/// left over, and could close the element that confines the book. So such nesting is never written.
struct Nesting {
  var vocabulary = Vocabulary.html
  var parent = ElementRule.Kind.plain
  var isInHeading = false
  /// With no list between.
  var isInListItem = false
  /// Whether the text here is no part of the running text.
  var isAnnotation = false

  /// The rule itself if its element may be here, or else one for an element that may.
  func admitting(_ rule: ElementRule) -> ElementRule {
    if vocabulary == .svg, parent == .annotation, rule.kind != .dropped { return .unwrapped }
    guard vocabulary == .html else { return rule }
    let isInTable = parent == .table || parent == .tableSection || parent == .row
    switch rule.kind {
    case .dropped, .unwrapped: return rule
    case .tableSection, .caption: if parent == .table { return rule }
    case .row, .column: if isInTable, parent != .row { return rule }
    case .cell: if isInTable { return rule }
    case .heading: if !isInTable, !isInHeading { return rule }
    case .listItem: if !isInTable, !isInListItem { return rule }
    case .rubyText: return parent == .ruby ? rule : isInTable ? .unwrapped : .span
    case .image: return rule
    default: if !isInTable { return rule }
    }
    return isInTable ? .unwrapped : .div
  }

  func entering(_ rule: ElementRule) -> Nesting {
    var inner = self
    inner.parent = rule.kind
    switch rule.kind {
    case .svg: inner.vocabulary = .svg
    case .math: inner.vocabulary = .mathML
    case .token: inner.vocabulary = .html
    case .heading: inner.isInHeading = true
    case .list, .table: inner.isInListItem = false
    case .listItem: inner.isInListItem = true
    case .annotation: inner.isAnnotation = true
    case .rubyText: inner.isAnnotation = isAnnotation || rule.tag != "rb"
    default: break
    }
    return inner
  }
}
