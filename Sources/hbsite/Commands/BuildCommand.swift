import Site
import Workspace

func runBuild(_ arguments: Arguments) throws(UsageError) -> ExitStatus {
  try arguments.expectOperands(0...0)
  let reporter = Reporter(arguments)
  let build = Build(try arguments.buildOptions(), progress: reporter.progress)
  let summary = try? build.publish()
  reporter.finish(build, summary: summary)
  // Freeing a large library piece by piece would only delay the exit.
  _ = summary?.contents.map(Unmanaged.passRetained)
  return build.hasFailed ? .failed : .done
}
