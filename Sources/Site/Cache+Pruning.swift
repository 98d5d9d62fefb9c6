import Caching
import Diagnostics
import Output

extension Cache {
  /// Books vanish in bulk when a source fails, and a cached download may be the last copy of one.
  func prune(after turnover: BookTurnover?, log: DiagnosticLog) throws -> (
    files: Int, bytes: Int
  ) {
    guard turnover?.isMostlyLoss == true else {
      PublishedIDs.retainAll(in: self)
      StagedOutput.retainMemos(in: self)
      return try prune()
    }
    log.notice(
      "nothing was pruned, because this build removed most of the books", at: nil,
      remedy: "if they should be there, mend their source before the next build with --prune")
    return (0, 0)
  }
}
