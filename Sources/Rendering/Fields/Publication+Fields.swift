import Documents
import Mustache
import Workspace

/// What templates are told of a converted book. Its pages share a folder, so no URL needs a root.
extension Publication {
  var direction: String { isRightToLeft ? "rtl" : "ltr" }

  func value(format: String) -> Value {
    let entries = contents.map {
      Value.fields([.title: .text($0.title), .url: Value($0.url), .depth: .integer($0.depth)])
    }
    return .fields([
      .url: .text(Route.index.path),
      .startURL: .text(Self.page(chapters.firstIndex(where: \.isLinear) ?? 0)),
      .dataURL: .text(Self.dataFile), .format: .text(format), .direction: .text(direction),
      .language: Value(language), .isFixed: .flag(chapters.allSatisfy(\.isFixedLayout)),
      .count: .integer(chapters.count), .contents: .list(entries),
    ])
  }

  func value(ofChapter index: Int) -> Value {
    let chapter = chapters[index]
    let page = { (index: Int) in chapters.indices.contains(index) ? Self.page(index) : nil }
    return .fields([
      .number: .integer(index + 1), .title: .text(chapter.title),
      .previousURL: Value(page(index - 1)), .nextURL: Value(page(index + 1)),
      .isFixed: .flag(chapter.isFixedLayout), .width: Value(chapter.viewport?.width),
      .height: Value(chapter.viewport?.height), .spread: Value(chapter.spread),
      .writingMode: Value(chapter.writingMode),
      .styles: .list(chapter.styleSheets.map { .fields([.url: .text($0)]) }),
      .content: .markup(chapter.html), .notes: .markup(chapter.notes),
    ])
  }
}
