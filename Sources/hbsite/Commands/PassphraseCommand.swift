import Bytes
import Diagnostics
import Editing
import Encryption
import Preview
import Workspace

func runPassphrase(_ arguments: Arguments) throws -> ExitStatus {
  let action = arguments.operands.first
  if action != "add", arguments.has(.audience) {
    throw arguments.wrong("--audience goes only with add")
  }
  switch action {
  case "add":
    try arguments.expectOperands(2...2)
    return try edit(arguments) { try addPassphrase(arguments, with: $0) }
  case "remove":
    try arguments.expectOperands(2...2)
    let name = arguments.operands[1]
    return try edit(arguments) { editor in
      try editor.removePassphrase(name: name)
      return [
        "Removed \(name.quoted). It opens the published site until you build and publish again."
      ]
    }
  case "list":
    try arguments.expectOperands(1...1)
    return try edit(arguments) { editor in
      show(try editor.passphrases(), asJSON: arguments.has(.json))
      return []
    }
  case let action?:
    let wrong = arguments.wrong("passphrase has no action \(action.quoted)")
    let suggestion = Spelling.suggestion(for: action, among: ["add", "remove", "list"])
    throw UsageError(problem: wrong.problem, remedy: suggestion ?? wrong.remedy)
  case nil:
    throw arguments.wrong("passphrase needs an action")
  }
}

/// Prints the passphrase even under `--quiet`, since there is no second chance to see it.
private func addPassphrase(_ arguments: Arguments, with editor: LibraryEditor) throws -> [String] {
  let audiences = arguments.all(.audience)
  let invitation = try editor.addPassphrase(name: arguments.operands[1], audiences: audiences)
  guard !arguments.has(.json) else {
    var writer = JSONWriter()
    writer.object {
      $0.member("name", invitation.name)
      $0.member("passphrase", invitation.passphrase)
    }
    Stream.output.print(String(utf8: writer.bytes))
    return []
  }
  let link = invitation.link ?? "SITE/\(Route.unlock.link)#\(invitation.passphrase)"
  Stream.output.print("Passphrase:  \(invitation.passphrase)\nInvite link: \(link)")
  if !arguments.has(.quiet) {
    QRCode.lines(for: invitation.link ?? invitation.passphrase)
      .forEach(Stream.output.printBlackOnWhite)
  }
  let isPrivate = audiences.isEmpty || editor.site.settings.isPrivate == true
  let books =
    audiences.isEmpty ? "" : ", with the books for " + audiences.joined(separator: " and ")
  let slips = audiences.compactMap { name in
    editor.site.settings.suggestion(forAudience: name).map {
      "hbsite.yaml has no audience \(name.quoted); \($0)"
    }
  }
  return [
    invitation.link == nil
      ? "SITE is the site's address. With base_url in hbsite.yaml, the code would hold the whole link."
      : nil,
    "Keep it or pass it on now: hbsite does not store it, and cannot show it again.",
    "From the next build on, it opens the library\(books).",
    isPrivate ? "Nothing will be published in clear." : "The books for everyone stay public.",
  ].compactMap(\.self) + slips
}

private func show(_ recipients: [Recipient], asJSON: Bool) {
  guard asJSON else {
    for recipient in recipients {
      let columns = [recipient.name, recipient.audiences.joined(separator: ", ")]
      Stream.output.print(columns.filter { !$0.isEmpty }.joined(separator: "\t"))
    }
    return
  }
  var writer = JSONWriter()
  writer.array { writer in
    for recipient in recipients {
      writer.object {
        $0.member("name", recipient.name)
        $0.member("audiences", recipient.audiences)
      }
    }
  }
  Stream.output.print(String(utf8: writer.bytes))
}
