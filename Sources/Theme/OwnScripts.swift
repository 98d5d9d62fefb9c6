import Bytes
import Diagnostics

/// Tells an owner where their scripts rely on the built-in ones, which are private, and not on hooks.
enum OwnScripts {
  /// By a word in the path of a built-in script, the first that applies.
  private static let hooks = [
    ("card", #"the hook "hbsite:card""#), ("reader.js", #"the hook "hbsite:chapter""#),
    ("search", #"the hook "hbsite.search""#), ("strings", #"the hook "hbsite.text""#),
    ("translation", #"the hook "hbsite.text""#), ("notices", #"the hook "hbsite.notify""#),
    ("lists.js", #"the hooks "hbsite.find" and "hbsite.card""#),
    ("", #"hooks such as "hbsite:change" and "hbsite.stored""#),
  ]

  /// Those in camel case, since a plain word is as likely to be the owner's own.
  private static let privateNames = Set(
    ScriptLinker.builtInModules.flatMap { $0.lines.compactMap(\.declaredName) }
      .filter { $0.contains(where: \.isUppercase) })

  /// Why a file cannot be part of its bundle, if it cannot.
  /// - Parameter isCopy: Whether this or an earlier release has a file of that name.
  static func refusal(of name: String, in file: ThemeFiles.File, isCopy: Bool) -> Diagnostic? {
    guard ScriptLinker.isBundled(name) else { return nil }
    let hook = hooks.first { name.contains($0.0) || $0.0.isEmpty }?.1 ?? ""
    if isCopy {
      return .warning(
        "this edited copy of \(name.quoted) is not used, since built-in scripts cannot be replaced",
        at: SourceLocation(file: file.name),
        remedy:
          "move your changes to a script under a name of your own, with \(hook) (see docs/reference/themes.md)"
      )
    }
    let forms = ["import {", "import{", "import *", "import \"", "import '", "export "]
    let line = file.text.split(separator: 0x0A, omittingEmptySubsequences: false).firstIndex {
      line in
      forms.contains { line.starts(with: $0.utf8) }
        || (line.starts(with: "import ".utf8) && String(utf8: line).contains(" from "))
    }
    return line.map {
      .warning(
        "this script is not used, since a bundle takes no import or export of yours",
        at: SourceLocation(file: file.name, line: $0 + 1),
        remedy:
          "remove them, and reach the built-in scripts through \(hook) (see docs/reference/themes.md)"
      )
    }
  }

  /// A notice if a script, or a template that has one, seems to call or replace a built-in name.
  static func notice(of name: String, in file: ThemeFiles.File) -> Diagnostic? {
    let isScript =
      ScriptLinker.isBundled(name) || (name.hasPrefix("assets/") && name.hasSuffix(".js"))
    guard isScript || name.hasSuffix(".html") else { return nil }
    let (text, source) = (file.text, String(utf8: file.text))
    guard isScript || source.contains("<script") else { return nil }
    // Of `a.b`, only `a` could be a global.
    let dot = UInt8(ascii: ".")
    let words = text.split { !$0.isInJavaScriptName && $0 != dot }.lazy
      .map { String(utf8: $0.prefix { $0 != dot }) }
    let translates = source.contains(#"translate(""#) || source.contains("translate('")
    guard
      let used = words.first(where: {
        privateNames.contains($0) || (translates && $0 == "translate")
      })
    else { return nil }
    return .notice(
      "\(used.quoted) is private to the built-in scripts, so this can neither use nor replace it",
      at: SourceLocation(file: file.name),
      remedy:
        #"use the hooks of the object "hbsite" (see docs/reference/themes.md); if the name is your own, nothing is wrong"#
    )
  }
}
