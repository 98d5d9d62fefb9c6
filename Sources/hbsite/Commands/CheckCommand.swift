import Bytes
import Diagnostics
import Importers
import Networking
import Site
import Workspace

func runCheck(_ arguments: Arguments) throws(UsageError) -> ExitStatus {
  try arguments.expectOperands(0...0)
  let reporter = Reporter(arguments)
  let build = Build(try arguments.buildOptions(), progress: reporter.progress)
  let summary = try? build.check(probingLinks: arguments.has(.links))
  let sources = arguments.has(.explain) ? build.explainSources() : nil
  reporter.show(build.log)
  reporter.showTimings(of: build)
  if arguments.has(.json) {
    Stream.output.print(json(for: build, summary: summary, sources: sources))
  } else {
    for source in sources ?? [] { Stream.output.print(source.text) }
  }
  let links = summary?.links.map {
    "; links: \($0.alive) alive, \($0.moved) moved, \($0.refusing) refusing, \($0.dead) dead"
  }
  reporter.say(
    summary.map { "Checked \($0.tally)\($0.accessClause)\(links ?? ""); \(build.log.tally)" }
      ?? "Failed with \(build.log.tally)")
  return build.hasFailed ? .failed : .done
}

private func json(for build: Build, summary: BuildSummary?, sources: [SourceExplanation]?) -> String
{
  let diagnostics = build.log.all
  var writer = JSONWriter()
  writer.object { writer in
    writer.member("ok", literal: !build.hasFailed)
    writer.member("books", literal: summary?.books)
    if let withheld = summary?.withheld {
      writer.member("withheld", literal: withheld.count)
      writer.member("hidden", literal: withheld.hidden)
      writer.key("withheld_by_audience")
      writer.object { writer in
        for (name, count) in withheld.audiences {
          writer.key(escaping: name)
          writer.integer(count)
        }
      }
    }
    writer.member("errors", literal: build.log.count(of: .error))
    writer.member("warnings", literal: build.log.count(of: .warning))
    writer.member("notices", literal: build.log.count(of: .notice))
    if let links = summary?.links {
      writer.key("links")
      writer.object {
        $0.member("alive", literal: links.alive)
        $0.member("moved", literal: links.moved)
        $0.member("refusing", literal: links.refusing)
        $0.member("dead", literal: links.dead)
      }
    }
    if let sources {
      writer.key("sources")
      writer.array { writer in
        for source in sources {
          writer.breakLine()
          writer.object(source.write)
        }
      }
    }
    writer.key("diagnostics")
    writer.array { writer in
      for diagnostic in diagnostics {
        writer.breakLine()
        writer.object {
          $0.member("severity", diagnostic.severity.rawValue)
          $0.member("file", diagnostic.location?.file)
          $0.member("line", literal: diagnostic.location?.line)
          $0.member("column", literal: diagnostic.location?.column)
          $0.member("message", diagnostic.problem)
          $0.member("remedy", diagnostic.remedy)
        }
      }
    }
  }
  return String(utf8: writer.bytes)
}
