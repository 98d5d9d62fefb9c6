import Diagnostics
import Editing
import Platform
import Workspace

func runInit(_ arguments: Arguments) throws -> ExitStatus {
  try arguments.expectOperands(0...1)
  var starter = SiteStarter(folder: Path(arguments.operands.first ?? "."))
  starter.catalogs = try arguments.buildOptions().catalogs
  starter.includesTemplates = arguments.has(.templates)
  for name in arguments.all(.ci) {
    guard let workflow = Workflow(rawValue: name) else {
      throw UsageError(problem: "--ci cannot be \(name.quoted)", remedy: "give github or gitlab")
    }
    starter.workflows.append(workflow)
  }

  let reporter = Reporter(arguments)
  let log = DiagnosticLog()
  let (written, kept) = try starter.start(log: log)
  reporter.show(log)
  for (verb, names) in [("Wrote", written), ("Kept the existing", kept)] {
    let templates = names.count { $0.hasPrefix("Templates/") }
    for name in names where !name.hasPrefix("Templates/") {
      reporter.say("\(verb) \(starter.folder / name)")
    }
    if templates > 0 {
      reporter.say("\(verb) \(templates.counting("file")) in \(starter.folder / "Templates")")
    }
  }
  let place = starter.folder == .workingFolder ? "" : " in \(starter.folder)"
  reporter.say("Next, run \"hbsite edit\" or \"hbsite build\"\(place)")
  return .done
}
