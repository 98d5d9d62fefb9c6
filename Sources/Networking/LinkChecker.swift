import Bytes
import Catalog
import Diagnostics
import Documents
import Formats

/// How many of the links that were checked are in each state.
package struct LinkCounts: Hashable, Sendable {
  package let alive: Int
  package let moved: Int
  package let refusing: Int
  package let dead: Int
}

/// Asks servers whether links still work, without downloading what they lead to.
package struct LinkChecker: Sendable {
  private let network: NetworkUse
  private let log: DiagnosticLog
  private let progress: Progress
  private var policy: NetworkPolicy

  package init(
    network: NetworkUse, log: DiagnosticLog, progress: Progress,
    policy: NetworkPolicy = NetworkPolicy()
  ) {
    self.network = network
    self.log = log
    self.progress = progress
    self.policy = policy
    self.policy.requestsPerHost = 2
  }

  /// Warns of each link that is not alive. What is not http or https is passed over.
  package func check(_ links: [(link: RemoteFile, location: SourceLocation)]) -> LinkCounts {
    var links = links.filter { WebAddress.isHTTP($0.link.url) }
    if network == .offline, !links.isEmpty {
      log.warn("no link was checked", at: nil, remedy: "leave out --offline")
      links = []
    }
    let (targets, places) = links.map(\.link).distinct { $0 }
    let outcomes = probe(targets)
    var (alive, moved, refusing, dead) = (0, 0, 0, 0)
    for ((link, location), place) in zip(links, places) {
      func warn(_ state: String, remedy: String) {
        log.warn(
          "the link \(WebAddress.redacted(link.url)) \(state)", at: location, remedy: remedy)
      }
      switch outcomes[place] {
      case .success(nil):
        alive += 1
      case .success(let target?):
        moved += 1
        warn("has moved to \(WebAddress.redacted(target.text))", remedy: "use the new URL")
      case .failure(let failure) where failure.leavesLinkInDoubt:
        refusing += 1
        warn("refuses to be checked (\(failure))", remedy: "try it in a browser")
      case .failure(let failure):
        dead += 1
        warn("is dead (\(failure))", remedy: "replace or remove it")
      }
    }
    return LinkCounts(alive: alive, moved: moved, refusing: refusing, dead: dead)
  }

  /// The links that no browser would get through to either. Nothing is reported.
  package func deadLinks(among links: [RemoteFile]) -> Set<RemoteFile> {
    let targets = links.distinct { $0 }.elements
    let dead = zip(targets, probe(targets)).filter { _, outcome in
      if case .failure(let failure) = outcome { !failure.leavesLinkInDoubt } else { false }
    }
    return Set(dead.map(\.0))
  }

  /// For each link, where it has moved to, if it has.
  private func probe(_ targets: [RemoteFile]) -> [Result<HTTPURL?, FetchFailure>] {
    let probes = targets.map(Probe.init)
    TransferScheduler.run(probes, policy: policy) {
      progress.report("Checking links", done: $0, of: probes.count)
    }
    // Many servers mishandle HEAD, so only a GET can show that a link is dead on a host that answers.
    let unconfirmed = probes.filter(\.needsGet)
    for probe in unconfirmed { probe.isHead = false }
    TransferScheduler.run(unconfirmed, policy: policy) {
      progress.report("Checking links again", done: $0, of: unconfirmed.count)
    }
    return probes.map(\.result)
  }
}

private final class Probe: TransferDelegate {
  let target: RemoteFile
  let timeLimit = Duration.seconds(120)
  var isHead = true
  private(set) var result: Result<HTTPURL?, FetchFailure> = .failure(.offline)

  init(_ target: RemoteFile) {
    self.target = target
  }

  var needsGet: Bool {
    switch result {
    case .failure(.status(let code)): code != 429
    case .failure(.cutShort), .failure(.unusable): true
    default: false
    }
  }

  func request() -> Request {
    Request(isHead: isHead, headers: isHead ? [] : ["Range: bytes=0-0"])
  }

  func accept(_ head: ResponseHead) throws(FetchFailure) -> Bool {
    // An empty file has no first byte, and says so with 416.
    guard (200..<300).contains(head.status) || head.status == 416 else {
      throw .status(head.status)
    }
    if BookFormat(endingOf: target) != nil,
      head.mediaType == "text/html"
    {
      throw .webPage
    }
    return false
  }

  func receive(_ piece: [UInt8]) {}

  func finish(_ outcome: Result<TransferResult, FetchFailure>) {
    result = outcome.map(\.permanentURL)
  }
}

extension FetchFailure {
  /// Whether a person with a browser might get through all the same.
  fileprivate var leavesLinkInDoubt: Bool {
    switch self {
    case .status(let code): ![404, 410].contains(code) && !(520...530).contains(code)
    case .privateAddress, .webPage: true
    default: false
    }
  }
}
