import Bytes
import Diagnostics
import Formats
import Platform

enum ExitStatus: Int32 {
  case done, failed, wrongUsage
}

@main
enum Program {
  static func main() {
    Allocator.expectRapidGrowth()
    handleSignals()
    exit(status(running: CommandLine.arguments.dropFirst()).rawValue)
  }

  private static func status(running words: ArraySlice<String>) -> ExitStatus {
    do {
      return try run(words)
    } catch let error as UsageError {
      Stream.error.print(Diagnostic.error(error.problem, at: nil, remedy: error.remedy).description)
      return .wrongUsage
    } catch {
      Stream.error.print("\(error)")
      return .failed
    }
  }

  private static func run(_ words: ArraySlice<String>) throws -> ExitStatus {
    guard let name = words.first else {
      Stream.error.print(Help.overview)
      return .wrongUsage
    }
    if name == "--version" { return show("hbsite \(Command.version)") }
    if ["--help", "-h", "help"].contains(name) {
      return show(
        words.dropFirst().first.flatMap(Command.init(name:)).map(Help.text) ?? Help.overview)
    }
    guard let command = Command(name: name) else {
      let names = Command.allCases.map(\.rawValue) + ["--help", "--version"]
      throw UsageError(
        problem: "there is no command \(WebAddress.redacted(name).quoted)",
        remedy: Spelling.suggestion(for: name, among: names) ?? "see \"hbsite --help\"")
    }
    let arguments = try Arguments(command, words: words.dropFirst())
    if arguments.has(.help) { return show(Help.text(for: command)) }
    switch command {
    case .build: return try runBuild(arguments)
    case .initialize: return try runInit(arguments)
    case .list: return try runList(arguments)
    case .set: return try runSet(arguments)
    case .add: return try runAdd(arguments)
    case .favourite: return try runFavourite(arguments)
    case .enrich: return try runEnrich(arguments)
    case .serve: return try runServe(arguments)
    case .edit: return try runEdit(arguments)
    case .passphrase: return try runPassphrase(arguments)
    case .deploy: return try runDeploy(arguments)
    case .ocr: return try runOCR(arguments)
    case .check: return try runCheck(arguments)
    case .manual:
      try arguments.expectOperands(0...0)
      return show(Help.manual)
    case .completions:
      try arguments.expectOperands(1...1)
      guard let shell = Shell(rawValue: arguments.operands[0]) else {
        throw arguments.wrong("there are no completions for \(arguments.operands[0].quoted)")
      }
      return show(shell.completionScript)
    }
  }

  private static func show(_ text: String) -> ExitStatus {
    Stream.output.print(text)
    return .done
  }

  /// A build is safe to kill at any moment, so stopping means only taking the children along,
  /// and half a copy that an edit was making.
  private static func handleSignals() {
    for number in [SIGINT, SIGTERM, SIGHUP] {
      let previous = signal(number) { number in
        Subprocess.killAll()
        DraftFile.removePending()
        signal(number, SIG_DFL)
        raise(number)
      }
      // `nohup` asks for a hang-up to be ignored.
      if number == SIGHUP, previous != nil { signal(number, previous) }
    }
    // A closed pipe or a limit on file size should fail one write, and not end the process.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
  }
}
