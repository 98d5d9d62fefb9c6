import Catalog
import Diagnostics
import Formats
import Platform

/// What the owner has to say about a tag, an author or a series.
package struct Introduction: Sendable {
  package let kind: GroupKind
  package let file: MarkdownFile

  /// The file is named after the group, or after its page.
  package var name: String { file["name"]?.text ?? file.path.stem }

  static func all(in site: SiteFolder, services: Services) -> [Introduction] {
    GroupKind.lettered.flatMap { kind in
      MarkdownFile.all(in: site.content / kind.folder, site: site.root, services: services)
        .map { Introduction(kind: kind, file: $0) }
    }
  }
}
