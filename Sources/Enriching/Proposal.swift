import Catalog
import Diagnostics
import Networking

/// What a service says of one book, for its owner to take or leave.
package struct Proposal {
  package let facts: BookRecord
  package let source: Enrichment.Source
  /// Whether it may well be another book.
  package let isDoubtful: Bool
  package let cover: [UInt8]?
}

extension WebServices {
  /// Nil if no service knows the book. The caller has made sure that it may be named to one.
  package func proposal(for record: BookRecord) throws(Diagnostic) -> Proposal? {
    let question = BookQuestion(of: record)
    guard question.canBeLookedUp else {
      throw .error(
        "too little is known of this book to look it up", at: nil,
        remedy: "save an author, an ISBN or a DOI first")
    }
    var answer = Answer.missing
    lookUp([question]) { settled in answer = settled.first?.answer ?? answer }
    switch answer {
    case .missing: return nil
    case .found(let candidate, _): return proposal(of: candidate, isDoubtful: false)
    case .doubtful(let candidate): return proposal(of: candidate, isDoubtful: true)
    case .failed(let service, let reason):
      throw .error("\(service) did not answer (\(reason))", at: nil, remedy: "try again later")
    }
  }

  /// The facts are worth having even if the cover cannot be fetched.
  private func proposal(of candidate: Candidate, isDoubtful: Bool) -> Proposal {
    Proposal(
      facts: candidate.facts, source: candidate.source, isDoubtful: isDoubtful,
      cover: candidate.coverID.flatMap { try? openLibrary.cover(withID: $0) })
  }
}
