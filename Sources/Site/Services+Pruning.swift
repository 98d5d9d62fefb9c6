import Caching
import Diagnostics
import Output
import Rendering
import Workspace

extension Services {
  /// Books vanish in bulk when a source fails, and a cached download may be the last copy of one.
  func pruneCache(after turnover: BookTurnover?, keeping receipt: BuildReceipt) throws -> (
    files: Int, bytes: Int
  ) {
    guard turnover?.isMostlyLoss == true else {
      PublishedIDs.retainAll(in: cache)
      Memos.retainAll(in: cache)
      receipt.retain()
      return try cache.prune()
    }
    log.notice(
      "nothing was pruned, because this build removed most of the books", at: nil,
      remedy: "if they should be there, mend their source before the next build with --prune")
    return (0, 0)
  }
}
