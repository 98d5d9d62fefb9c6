import Bytes
import Diagnostics
import Editing
import Formats
import Rendering
import Workspace

/// The settings that say how the site looks, its front page among them.
enum SettingsActions {
  static let all = [Action(reading: "settings", run: show), Action("settings/save", run: save)]

  private static func values(of settings: Settings) -> [String: FormValue] {
    [
      "title": .text(settings.title ?? ""), "description": .text(settings.description),
      "language": .text(settings.language), "accent": .text(settings.accent ?? ""),
      "reading_log": .text(settings.hasReadingLog ? "yes" : "no"),
      "front_page": .list(
        settings.frontPage?.map(\.part.text) ?? Curation.usualShelves.map(\.rawValue)),
    ]
  }

  private static func show(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let shown: JSONObject = values(of: try library.snapshot.settings)
    return ["values": shown]
  }

  /// Takes `values` and `base` as a book's form does.
  private static func save(_ call: Call, _ library: LibrarySession) throws -> JSONObject {
    let present = values(of: try library.snapshot.settings)
    let changes = try call.changes(to: present).map { (key: $0, value: node(for: $1, under: $0)) }
    do {
      return try library.change(["step_edited_settings"]) { try $0.apply(.configure(changes)) }
    } catch let refusal as Refusal {
      // What is wrong with a setting begins with its key.
      throw Refusal(
        problems: refusal.problems.map { _, diagnostic in
          (changes.first { diagnostic.problem.hasPrefix($0.key) }?.key, diagnostic)
        })
    }
  }

  private static func node(for value: FormValue, under key: String) -> Node? {
    switch value {
    case .list(let items): Node(items)
    case .text(let text) where key == "reading_log":
      Node(content: .flag(text == "yes"), position: .nowhere)
    case .text(let text): text.singleLine.nonEmpty.map { Node($0) }
    }
  }
}

extension SitePart {
  /// As the settings write it.
  var text: String {
    switch self {
    case .section(let section): section.rawValue
    case .named(let kind, let name): "\(kind.rawValue):\(name)"
    }
  }
}
