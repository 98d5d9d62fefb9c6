import Mustache
import Theme
import Workspace

extension ThemeFiles {
  /// `partials/card`, compiled for the scripts that draw cards. They get the built-in one if they
  /// cannot run the owner's. What is wrong with it is reported when it is compiled for the pages.
  func cardJSON(constants: [String: Value]) -> String {
    let name = TemplateName.card.rawValue
    let schema = Schema.ofOneBook(constants: constants)
    for case let source? in [template(name), Self.builtIn(name + ".html")?.source] {
      var compiler = Compiler(schema: schema, partials: partials)
      if let json = compiler.compile(source).json, compiler.errors.isEmpty { return json }
    }
    return "[]"
  }
}
