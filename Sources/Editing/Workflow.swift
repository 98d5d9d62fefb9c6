import BuiltInTheme
import Diagnostics
import Mustache
import Workspace

/// A CI configuration that builds a site and publishes it. Its raw value is also a `host` setting.
package enum Workflow: String, CaseIterable {
  case github, gitlab

  /// Within the site folder.
  var path: String {
    switch self {
    case .github: ".github/workflows/pages.yml"
    case .gitlab: ".gitlab-ci.yml"
    }
  }

  /// One that downloads a release, or else one that compiles the source.
  ///
  /// - Parameter tool: What the site's `deploy` setting uses. Without one, it goes to the CI host's Pages.
  func text(installingFrom origin: Origin, deployingWith tool: DeploySettings.Tool?)
    throws(Diagnostic) -> [UInt8]
  {
    var fields: [String: Value] = ["archive": .absent, "digest": .absent, "repository": .absent]
    fields["tool"] = tool.map { .text($0.rawValue) } ?? .absent
    fields["secrets"] = .text(
      tool == .rclone ? "DEPLOY_RCLONE_CONFIG" : "DEPLOY_SSH_KEY and DEPLOY_KNOWN_HOSTS")
    switch origin {
    case .release(let url, let digest):
      (fields["archive"], fields["digest"]) = (.text(url), .text(digest))
    case .source(let url): fields["repository"] = url.map(Value.text) ?? .absent
    }
    let scripts = ["deploy", "download", "visibility"].map { ($0, Self.source($0 + ".sh")) }
    var compiler = Compiler(
      schema: Schema(constants: fields), partials: Dictionary(uniqueKeysWithValues: scripts))
    let template = compiler.compile(Self.source(rawValue + ".yml"), escaping: .none)
    var renderer = Renderer { Array($0) }
    do throws(TemplateError) {
      if let error = compiler.errors.first { throw error }
      try renderer.render(template, with: .absent)
    } catch {
      throw .error(
        "the built-in \(error.file) is faulty: \(error.problem)", at: nil,
        remedy: "report this as a bug in hbsite")
    }
    return renderer.output
  }

  private static func source(_ name: String) -> TemplateSource {
    TemplateSource(file: name, bytes: BuiltInTheme.files["starter/ci/" + name] ?? [])
  }
}
