import Site
import Workspace

func runBuild(_ arguments: Arguments) throws(UsageError) -> ExitStatus {
  try arguments.expectOperands(0...0)
  let reporter = Reporter(arguments)
  let session = BuildSession(try arguments.buildOptions(), progress: reporter.progress)
  let (build, summary) = session.update()
  reporter.finish(build, summary: summary)
  // Freeing a large library piece by piece would only delay the exit.
  _ = Unmanaged.passRetained(session)
  return build.hasFailed ? .failed : .done
}
